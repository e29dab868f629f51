// `node driver.js SUBMISSION.js` plays the judge: it calls `solution` on the legal maze on stdin.

const fs = require("fs");
const vm = require("vm");

// Dropping zero bytes turns UTF-16 digits into ASCII.
const text = fs.readFileSync(0, "latin1").split("\0").join("");
const rows = text
  .split(/[[{]/.test(text) ? /[\]}]/ : /[\r\n]/)
  .map((row) => (row.match(/\d+/g) || []).map(Number))
  .filter((row) => row.length > 0);
// A first line `n m` looks like two marks too many.
if (rows.flat().filter((cell) => cell >= 1 && cell <= 4).length > 4) rows.shift();

// An empty context shows that the submission needs nothing from Node.
const solution = vm.runInNewContext(`${fs.readFileSync(process.argv[2], "utf8")}\nsolution`);
console.log(JSON.stringify(solution(rows)));
