// Calls `solution` on the maze in JUDGE_ARGUMENTS, such as "14 00 23", and writes what it returns
// to the file named.

const fs = require("fs");
const path = require("path");
const util = require("util");
const vm = require("vm");

const maze = String(process.env.JUDGE_ARGUMENTS).split(" ").map((row) => [...row].map(Number));

// The file runs as a module would, and the added line reaches a `const solution` too.
const filename = path.join(__dirname, "solution.js");
const source = fs.readFileSync(filename, "utf8").replace(/^#!/, "//");
const ending = "\n;return typeof solution === 'function' && solution";
const load = vm.compileFunction(source + ending, ["require", "module", "exports"], { filename });
const imported = { exports: {} };
const solution = load(require, imported, imported.exports);
if (!solution) {
  console.error("the file defines no function solution(maze)");
  process.exit(1);
}

const value = solution(maze);
const isNumber = typeof value === "number" || typeof value === "bigint";
fs.writeFileSync(process.argv[2], `${isNumber ? value : util.inspect(value)}\n`);
if (!isNumber) {
  const type = typeof value === "object" ? (Array.isArray(value) ? "an array" : "an object") : `a ${typeof value}`;
  const what = value === undefined || value === null ? value : type;
  fs.writeFileSync(`${process.argv[2]}.reason`, `${what} was returned, where an integer is wanted`);
}
