// mul-tong, by breadth-first search over the three jugs' levels.
// A Map is walked in the order of its keys' arrival, so it is both the queue and the visited set.
// Cost: every pour leaves a jug empty or full, so only O(C) states are reached.

const capacity = require("fs").readFileSync(0, "utf8").trim().split(/\s+/).map(Number);
const pours = [[0, 1], [0, 2], [1, 0], [1, 2], [2, 0], [2, 1]];

const start = [0, 0, capacity[2]];
const seen = new Map([[start.join(), start]]);
for (const levels of seen.values()) {
  for (const [from, to] of pours) {
    const litres = Math.min(levels[from], capacity[to] - levels[to]);
    const next = [...levels];
    next[from] -= litres;
    next[to] += litres;
    seen.set(next.join(), next);
  }
}

const amounts = [...seen.values()].filter((levels) => levels[0] === 0).map((levels) => levels[2]);
console.log(amounts.sort((one, other) => one - other).join(" "));
