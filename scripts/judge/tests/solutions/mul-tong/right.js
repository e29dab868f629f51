const capacity = require("fs").readFileSync(0, "utf8").trim().split(" ").map(Number);
const seen = new Map([[`0,0,${capacity[2]}`, [0, 0, capacity[2]]]]);
for (const levels of seen.values()) {
  for (const [from, to] of [[0, 1], [0, 2], [1, 0], [1, 2], [2, 0], [2, 1]]) {
    const litres = Math.min(levels[from], capacity[to] - levels[to]);
    const next = [...levels];
    next[from] -= litres;
    next[to] += litres;
    seen.set(next.join(), next);
  }
}
const amounts = [...seen.values()].filter(([a]) => a === 0).map((levels) => levels[2]);
console.log(amounts.sort((one, other) => one - other).join(" "));
