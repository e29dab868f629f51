// Changes the plain solutions in crates/*/tests/spellings.js by one token at a time, and fails if a
// changed one passes the stored cases although it is wrong on a small input.
// Usage: node scripts/mutants.js [PROBLEM]...

const fs = require("fs");
const path = require("path");

/** @typedef {(spelling: Function, input: string) => string} Runner */
/** @typedef {{ input: string, answer: string, steps: number }} Case */
/**
 * What a problem's `spellings.js` exports.
 * @typedef {object} Problem
 * @property {Function[]} spellings Right solutions, each in one function with braces round its loops.
 * @property {Runner[]} runners The ways to call one.
 * @property {(random: (below: number) => number) => string[]} smallInputs
 * @property {(input: string) => boolean} counts Whether a stored case may be relied on.
 */

const ROOT = path.join(__dirname, "..");
const TOKEN = /[A-Za-z]\w*|\d+|[=!]==|[-+<>]=|=>|\+\+|&&|\|\||\S/g;
const ALIKE = ["+ -", "+= -=", "< <= >", "> >=", "=== !==", "&& ||", "min max", "true false", "continue break"];
/** A name that is not called, and is no property. */
const VARIABLE = /(?<![.\w])[A-Za-z]\w*\b(?! ?\()/g;
const KEYWORDS = new Set("break const continue else false let new of return true Math Infinity".split(" "));

let stepsLeft = 0;

function step() {
  if (--stepsLeft < 0) throw new Error("too slow");
}

/** @type {(code: string) => Function} */
function compile(code) {
  const counted = code.replace(/\b(for|while|function) .*\) \{$/gm, "$& step();");
  return new Function("step", `"use strict"; return ${counted}`)(step);
}

/** @type {(code: string) => Generator<{ change: string, mutant: Function }>} */
function* mutants(code) {
  const variables = [...new Set(code.match(VARIABLE))].filter((name) => !KEYWORDS.has(name));
  // A compiler would refuse a list in place of a number.
  const lists = variables.filter((name) => new RegExp(`\\b${name}([.[]| = \\[)`).test(code));
  const others = variables.filter((name) => !lists.includes(name));
  const groups = [lists, others, ...ALIKE.map((group) => group.split(" "))];
  for (const { 0: token, index = 0 } of code.matchAll(TOKEN)) {
    const numbers = /^\d/.test(token) ? [Number(token) - 1, Number(token) + 1] : [];
    const swaps = new Set([...numbers, ...groups.filter((group) => group.includes(token)).flat()]);
    swaps.delete(token);
    for (const other of swaps) {
      const before = code.slice(0, index);
      const lines = before.split("\n");
      const change = `line ${lines.length}, column ${lines[lines.length - 1].length + 1}: ${other} for ${token}`;
      try {
        yield { change, mutant: compile(`${before} ${other}${code.slice(index + token.length)}`) };
      } catch (error) {
        if (!(error instanceof SyntaxError)) throw error;
      }
    }
  }
}

/** @type {(run: Runner, right: Function, input: string) => Case} */
function solved(run, right, input) {
  stepsLeft = Number.MAX_SAFE_INTEGER;
  const answer = run(right, input);
  return { input, answer, steps: Number.MAX_SAFE_INTEGER - stepsLeft };
}

/** @type {(run: Runner, mutant: Function, wanted: Case) => boolean} */
function fails(run, mutant, { input, answer, steps }) {
  stepsLeft = 30 * steps + 10000;
  try {
    return run(mutant, input) !== answer;
  } catch {
    return true;
  }
}

/** @type {(name: string) => { problem: Problem, stored: string[][], small: string[] }} */
function load(name) {
  /** @type {Problem} */
  const problem = require(path.join(ROOT, "crates", name, "tests/spellings.js"));
  const folder = path.join(ROOT, "testdata", name);
  const read = (/** @type {string} */ file) => fs.readFileSync(path.join(folder, file), "utf8").trim();
  const inputs = fs.readdirSync(folder).filter((file) => file.endsWith(".in"));
  const stored = inputs.map((file) => [read(file), read(file.replace(/in$/, "out"))]);
  stored.sort(([one], [other]) => one.length - other.length);
  let seed = 1;
  const small = problem.smallInputs((below) => (seed = (seed * 48271) % 2147483647) % below);
  return { problem, stored: stored.filter(([input]) => problem.counts(input)), small };
}

/** @type {(name: string) => void} */
function check(name) {
  const { problem, stored, small } = load(name);
  for (const spelling of problem.spellings) {
    const code = spelling.toString();
    const right = compile(code);
    let tried = 0;
    const rates = [];
    for (const run of problem.runners) {
      const cases = stored.map(([input]) => solved(run, right, input));
      if (cases.some(({ answer }, at) => answer !== stored[at][1])) throw new Error(`${spelling.name} is wrong`);
      const others = small.map((input) => solved(run, right, input));
      for (const { change, mutant } of mutants(code)) {
        tried++;
        if (cases.some((wanted) => fails(run, mutant, wanted))) continue;
        const failed = others.filter((wanted) => fails(run, mutant, wanted));
        if (failed.length === 0) continue;
        rates.push(failed.length);
        console.log(`  ${spelling.name}, ${change}, fails ${failed.length}, such as ${JSON.stringify(failed[0].input)}`);
        process.exitCode = 1;
      }
    }
    const worst = rates.length > 0 ? `, the worst on ${Math.max(...rates)} of ${small.length} inputs` : "";
    console.log(`${name}, ${spelling.name}: ${tried} changes, ${rates.length} wrong ones pass${worst}`);
  }
}

const named = process.argv.slice(2);
const all = fs.readdirSync(path.join(ROOT, "crates"));
const known = all.filter((name) => fs.existsSync(path.join(ROOT, "crates", name, "tests/spellings.js")));
if (named.every((name) => known.includes(name))) {
  (named.length > 0 ? named : known).forEach((name) => check(name));
} else {
  console.error(`Usage: node mutants.js [PROBLEM]...\nProblems: ${known.join(" ")}`);
  process.exitCode = 2;
}
