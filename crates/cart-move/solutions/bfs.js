// cart-move, by breadth-first search over pairs of routes, one turn at a time.
// A route is a cart's cells so far, newest first, so it is both the cart's place and its trail.
// Cost: exponential in the cells, in time and memory. It stops at the first turn that succeeds.

/** @param {number[][]} maze */
// eslint-disable-next-line no-unused-vars -- The judge calls it.
function solution(maze) {
  const WALL = 5;
  // Cells are numbered in rows longer than any maze's. Walls fill them up, so no step wraps round.
  const WIDTH = 5;
  const cells = maze.flatMap((row) => [...row, ...Array(WIDTH - row.length).fill(WALL)]);

  /** @type {(route: number[], goal: number) => number[]} */
  const options = (route, goal) => {
    const at = route[0];
    if (cells[at] === goal) return [at];
    const beside = [at + 1, at - 1, at + WIDTH, at - WIDTH];
    return beside.filter((to) => to in cells && cells[to] !== WALL && !route.includes(to));
  };

  let states = [[[cells.indexOf(1)], [cells.indexOf(2)]]];
  for (let turns = 0; states.length > 0; turns++) {
    const next = [];
    for (const [red, blue] of states) {
      if (cells[red[0]] === 3 && cells[blue[0]] === 4) return turns;
      for (const r of options(red, 3))
        for (const b of options(blue, 4))
          if (r !== b && !(r === blue[0] && b === red[0])) next.push([[r, ...red], [b, ...blue]]);
    }
    states = next;
  }
  return 0;
}
