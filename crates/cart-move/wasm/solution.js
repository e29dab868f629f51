// The solver is written in Rust, and embedded below as WebAssembly.

/** @type {{add_row(): void, add_cell(cell: number): void, solve(): number, error_byte(index: number): number}} */
var solver;

/**
 * The fewest turns until both carts are on their goals, or 0. Throws if the maze is illegal.
 * @param {number[][]} maze
 * @returns {number}
 */
// eslint-disable-next-line no-unused-vars -- The judge calls it.
function solution(maze) {
  const rows = integerRows(maze);
  if (!solver) {
    const compiled = new WebAssembly.Module(fromBase64(solverInBase64()));
    solver = /** @type {any} */ (new WebAssembly.Instance(compiled).exports);
  }
  for (const row of rows) {
    solver.add_row();
    for (const cell of row) solver.add_cell(cell);
  }
  const turns = solver.solve();
  if (turns >= 0) return turns;
  let message = "";
  while (solver.error_byte(message.length)) {
    message += String.fromCharCode(solver.error_byte(message.length));
  }
  throw new Error(message);
}

/**
 * Refuses what WebAssembly would silently turn into an integer. Five rows of five are enough for
 * the solver to see that a maze is too large.
 * @param {unknown} maze
 * @returns {number[][]}
 */
function integerRows(maze) {
  if (!Array.isArray(maze)) throw new Error(`expected an array of rows, found ${describe(maze)}`);
  return Array.from(maze.slice(0, 5), (row, index) => {
    const place = `row ${index + 1}`;
    if (!Array.isArray(row)) throw new Error(`${place}: expected an array, found ${describe(row)}`);
    const cells = row.slice(0, 5);
    for (const cell of cells) {
      if (typeof cell !== "number" || (cell | 0) !== cell) {
        throw new Error(`${place}: expected a cell from 0 to 5, found ${describe(cell)}`);
      }
    }
    return cells;
  });
}

/**
 * @param {unknown} value
 * @returns {string}
 */
function describe(value) {
  return typeof value === "number" || value == null ? String(value) : `a value of type ${typeof value}`;
}

/**
 * Node 12 has no `atob`, and a judge's sandbox may have no `Buffer`.
 * @param {string} text
 */
function fromBase64(text) {
  const digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  const clean = text.replace(/[\s=]/g, "");
  return new Uint8Array((clean.length * 6) >> 3).map((_, byte) => {
    const first = Math.floor((byte * 4) / 3);
    const pair = (digits.indexOf(clean[first]) << 6) | digits.indexOf(clean[first + 1]);
    return pair >> (4 - 2 * (byte % 3));
  });
}
