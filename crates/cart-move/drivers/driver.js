// Calls `solution` on the maze on stdin, and writes what it returns to the file named.

const fs = require("fs");
const path = require("path");
const util = require("util");
const vm = require("vm");

// Dropping zero bytes turns UTF-16 into ASCII.
const text = fs.readFileSync(0, "latin1").split("\0").join("");
const maze = text
  .split(/[[{]/.test(text) ? /[\]}]/ : /[\r\n]/)
  .map((row) => (row.match(/\d+/g) || []).map(Number))
  .filter((row) => row.length > 0);
// A first line `n m` looks like two marks too many.
if (maze.flat().filter((cell) => cell >= 1 && cell <= 4).length > 4) maze.shift();

// The file runs as a module would, and the added line reaches a `const solution` too.
const filename = path.join(__dirname, "solution.js");
const source = fs.readFileSync(filename, "utf8").replace(/^#!/, "//");
const load = vm.compileFunction(`${source}\n;return solution`, ["require", "module", "exports"], { filename });
const imported = { exports: {} };
const value = load(require, imported, imported.exports)(maze);
const isNumber = typeof value === "number" || typeof value === "bigint";
fs.writeFileSync(process.argv[2], `${isNumber ? value : util.inspect(value)}\n`);
