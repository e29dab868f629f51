// `node --expose-gc cart-move.js SUBMISSION.js` checks what the test data cannot.

const assert = require("assert");
const fs = require("fs");
const vm = require("vm");

const source = fs.readFileSync(process.argv[2], "utf8");
// An empty context shows that the submission needs nothing from Node.
const [solution, wasmBytes] = vm.runInNewContext(`${source}\n[solution, () => solver.memory.buffer.byteLength];`);
const example = [[1, 4], [0, 0], [2, 3]];

for (const [maze, message] of [
  [undefined, "expected an array of rows, found undefined"],
  [[1, 2, 3, 4], "row 1: expected an array, found 1"],
  [[], "row 1: expected a red start (1) by now, found none"],
  [[[1, 2], [3, 3]], "row 2: expected one red goal (3), found a second"],
  [[[1, 2], [3, 4], [0, 6]], "row 3: expected a cell from 0 to 5, found 6"],
  [[[1, 2], [3, 4.5]], "row 2: expected a cell from 0 to 5, found 4.5"],
  [[[1, 2], [3, 2 ** 32 + 4]], "row 2: expected a cell from 0 to 5, found 4294967300"],
  [[[1, 2], [3, "4"]], "row 2: expected a cell from 0 to 5, found a value of type string"],
  [[[1, 2], [3, 4], Array(2)], "row 3: expected a cell from 0 to 5, found undefined"],
  [[[1, 2], [3, 4, 0]], "row 2: expected a row of 2, like the first, found a row of 3"],
  [[Array(1e6).fill(0)], "row 1: expected 1 to 4 cells in a row, found more"],
  [Array(1e6).fill([0]), "row 5: expected at most 4 rows, found a fifth"],
]) {
  assert.throws(() => solution(maze), { name: "Error", message });
  assert.strictEqual(solution(example), 3);
}

function memoryAfter(calls) {
  for (let call = 0; call < calls; call++) {
    assert.strictEqual(solution(example), 3);
    if (call % 10 === 0) assert.throws(() => solution([[1, 1]]));
  }
  global.gc();
  return { wasm: wasmBytes(), heap: process.memoryUsage().heapUsed };
}

// A leak of 8 bytes a call, the least that there can be, would break the limits below.
const before = memoryAfter(10000);
const after = memoryAfter(100000);
assert.strictEqual(after.wasm, before.wasm);
assert.ok(after.heap - before.heap < 500000, `the heap grew from ${before.heap} to ${after.heap}`);
