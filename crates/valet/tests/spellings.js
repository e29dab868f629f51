// Plain solutions with separate variables for the car and the free cell, for scripts/mutants.js to
// change.

function withDirections(lot, n, m, carX, carY, isNew) {
  const dx = [1, -1, 0, 0];
  const dy = [0, 0, 1, -1];
  const queue = [[carX, carY, 0, 0, 0]];
  for (const [cx, cy, fx, fy, moves] of queue) {
    if (cx === 0 && cy === 0) return moves;
    for (let i = 0; i < 4; i++) {
      const nfx = fx + dx[i];
      const nfy = fy + dy[i];
      if (nfx < 0 || nfx >= n || nfy < 0 || nfy >= m || lot[nfx][nfy]) continue;
      let ncx = cx;
      let ncy = cy;
      if (nfx === cx && nfy === cy) {
        ncx = fx;
        ncy = fy;
      }
      if (isNew(ncx, ncy, nfx, nfy)) queue.push([ncx, ncy, nfx, nfy, moves + 1]);
    }
  }
  return -1;
}

function withFourMoves(lot, n, m, carX, carY, isNew) {
  const queue = [[carX, carY, 0, 0, 0]];
  for (const [cx, cy, fx, fy, moves] of queue) {
    if (!isNew(cx, cy, fx, fy)) continue;
    if (cx === 0 && cy === 0) return moves;
    if (fx > 0 && !lot[fx - 1][fy]) {
      if (cx === fx - 1 && cy === fy) queue.push([cx + 1, cy, fx - 1, fy, moves + 1]);
      else queue.push([cx, cy, fx - 1, fy, moves + 1]);
    }
    if (fx < n - 1 && !lot[fx + 1][fy]) {
      if (cx === fx + 1 && cy === fy) queue.push([cx - 1, cy, fx + 1, fy, moves + 1]);
      else queue.push([cx, cy, fx + 1, fy, moves + 1]);
    }
    if (fy > 0 && !lot[fx][fy - 1]) {
      if (cx === fx && cy === fy - 1) queue.push([cx, cy + 1, fx, fy - 1, moves + 1]);
      else queue.push([cx, cy, fx, fy - 1, moves + 1]);
    }
    if (fy < m - 1 && !lot[fx][fy + 1]) {
      if (cx === fx && cy === fy + 1) queue.push([cx, cy - 1, fx, fy + 1, moves + 1]);
      else queue.push([cx, cy, fx, fy + 1, moves + 1]);
    }
  }
  return -1;
}

// No stored case was chosen with this one in view.
function heldBack(lot, n, m, carX, carY, isNew) {
  let round = [[carX * m + carY, 0]];
  for (let moves = 1; round.length > 0; moves++) {
    const next = [];
    for (const [car, free] of round) {
      const x = Math.floor(free / m);
      const y = free % m;
      for (const [p, q] of [[x - 1, y], [x, y - 1], [x + 1, y], [x, y + 1]]) {
        if (Math.min(p, q) < 0 || p === n || q === m || lot[p][q]) continue;
        const source = p * m + q;
        const moved = source === car ? free : car;
        if (moved === 0) return moves;
        if (isNew(Math.floor(moved / m), moved % m, p, q)) next.push([moved, source]);
      }
    }
    round = next;
  }
  return -1;
}

/** A spelling gets the lot as rows in which a pillar is true. */
function run(spelling, input) {
  const rows = input.split("\n").slice(1);
  const lot = rows.map((row) => [...row].map((cell) => cell === "#"));
  const carX = rows.findIndex((row) => row.includes("X"));
  const seen = new Set();
  function isNew(a, b, c, d) {
    const before = seen.size;
    return seen.add(((a * 64 + b) * 64 + c) * 64 + d).size > before;
  }
  const moves = spelling(lot, rows.length, rows[0].length, carX, rows[carX].indexOf("X"), isNew);
  return moves < 0 ? "imposibil" : String(moves);
}

function anyLot(random) {
  const rows = 1 + random(6);
  const columns = 2 + random(5);
  const cells = Array.from({ length: rows * columns }, () => (random(6) === 0 ? "#" : "c"));
  cells[0] = ".";
  cells[1 + random(cells.length - 1)] = "X";
  return [`${rows} ${columns}`, ...Array.from({ length: rows }, () => cells.splice(0, columns).join(""))].join("\n");
}

module.exports = {
  spellings: [withDirections, withFourMoves, heldBack],
  runners: [run],
  smallInputs: (random) => Array.from({ length: 3000 }, () => anyLot(random)),
  // A plain search would take seconds on each of the large lots.
  counts: (input) => input.length < 200,
};
