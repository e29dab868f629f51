// Plain solutions with separate variables for each cart, for scripts/mutants.js to change.

function backtracking(maze, n, m, find) {
  const dx = [1, -1, 0, 0];
  const dy = [0, 0, 1, -1];
  const redSeen = maze.map((row) => row.map(() => false));
  const blueSeen = maze.map((row) => row.map(() => false));
  let best = 99;
  function search(rx, ry, bx, by, turns) {
    const redDone = maze[rx][ry] === 3;
    const blueDone = maze[bx][by] === 4;
    if (redDone && blueDone) best = Math.min(best, turns);
    if (turns >= best) return;
    for (let i = 0; i < 4; i++) {
      const nrx = redDone ? rx : rx + dx[i];
      const nry = redDone ? ry : ry + dy[i];
      if (nrx < 0 || nrx >= n || nry < 0 || nry >= m || maze[nrx][nry] === 5) continue;
      if (!redDone && redSeen[nrx][nry]) continue;
      for (let j = 0; j < 4; j++) {
        const nbx = blueDone ? bx : bx + dx[j];
        const nby = blueDone ? by : by + dy[j];
        if (nbx < 0 || nbx >= n || nby < 0 || nby >= m || maze[nbx][nby] === 5) continue;
        if (!blueDone && blueSeen[nbx][nby]) continue;
        if (nrx === nbx && nry === nby) continue;
        if (nrx === bx && nry === by && nbx === rx && nby === ry) continue;
        redSeen[nrx][nry] = true;
        blueSeen[nbx][nby] = true;
        search(nrx, nry, nbx, nby, turns + 1);
        redSeen[nrx][nry] = false;
        blueSeen[nbx][nby] = false;
        if (blueDone) break;
      }
      if (redDone) break;
    }
  }
  const [redX, redY] = find(1);
  const [blueX, blueY] = find(2);
  redSeen[redX][redY] = true;
  blueSeen[blueX][blueY] = true;
  search(redX, redY, blueX, blueY, 0);
  return best === 99 ? 0 : best;
}

function withAQueue(maze, n, m, find) {
  function bit(x, y) {
    return 1 << (x * m + y);
  }
  function moves(x, y, goal, trail) {
    if (maze[x][y] === goal) return [[x, y]];
    const near = [[x + 1, y], [x - 1, y], [x, y + 1], [x, y - 1]];
    return near.filter(([p, q]) => p >= 0 && p < n && q >= 0 && q < m && maze[p][q] !== 5 && (trail & bit(p, q)) === 0);
  }
  const queue = [[...find(1), ...find(2), bit(...find(1)), bit(...find(2)), 0]];
  for (const [rx, ry, bx, by, red, blue, turns] of queue) {
    if (maze[rx][ry] === 3 && maze[bx][by] === 4) return turns;
    for (const [nrx, nry] of moves(rx, ry, 3, red)) {
      for (const [nbx, nby] of moves(bx, by, 4, blue)) {
        if (nrx === nbx && nry === nby) continue;
        if (nrx === bx && nry === by && nbx === rx && nby === ry) continue;
        queue.push([nrx, nry, nbx, nby, red | bit(nrx, nry), blue | bit(nbx, nby), turns + 1]);
      }
    }
  }
  return 0;
}

// No stored case was chosen with this one in view.
function heldBack(maze, n, m, find) {
  const cells = maze.flat();
  function beside(at) {
    const all = [];
    if (at >= m) all.push(at - m);
    if (at + m < n * m) all.push(at + m);
    if (at % m > 0) all.push(at - 1);
    if (at % m < m - 1) all.push(at + 1);
    return all.filter((next) => cells[next] !== 5);
  }
  function search(red, blue, redWay, blueWay, left) {
    if (cells[red] === 3 && cells[blue] === 4) return true;
    if (left === 0) return false;
    const reds = cells[red] === 3 ? [red] : beside(red).filter((next) => !redWay.includes(next));
    const blues = cells[blue] === 4 ? [blue] : beside(blue).filter((next) => !blueWay.includes(next));
    for (const r of reds) {
      for (const b of blues) {
        if (r === b || (r === blue && b === red)) continue;
        if (search(r, b, [...redWay, red], [...blueWay, blue], left - 1)) return true;
      }
    }
    return false;
  }
  for (let turns = 1; turns < n * m; turns++) {
    if (search(find(1)[0] * m + find(1)[1], find(2)[0] * m + find(2)[1], [], [], turns)) return turns;
  }
  return 0;
}

function run(spelling, input) {
  const maze = JSON.parse(input);
  function find(mark) {
    const row = maze.findIndex((cells) => cells.includes(mark));
    return [row, maze[row].indexOf(mark)];
  }
  return String(spelling(maze, maze.length, maze[0].length, find));
}

function anyMaze(random) {
  const rows = 2 + random(3);
  const columns = 2 + random(3);
  const cells = Array.from({ length: rows * columns - 4 }, () => (random(4) === 0 ? 5 : 0));
  for (const mark of [1, 2, 3, 4]) cells.splice(random(cells.length + 1), 0, mark);
  return JSON.stringify(Array.from({ length: rows }, () => cells.splice(0, columns)));
}

module.exports = {
  spellings: [backtracking, withAQueue, heldBack],
  runners: [run],
  smallInputs: (random) => Array.from({ length: 10000 }, () => anyMaze(random)),
  counts: () => true,
};
