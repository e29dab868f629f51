// Plain solutions with every pour spelled out, for scripts/mutants.js to change.

function withMin(A, B, C, isNew, note) {
  const queue = [[0, 0, C]];
  for (const [a, b, c] of queue) {
    if (!isNew(a, b, c)) continue;
    if (a === 0) note(c);
    let water;
    water = Math.min(a, B - b);
    queue.push([a - water, b + water, c]);
    water = Math.min(a, C - c);
    queue.push([a - water, b, c + water]);
    water = Math.min(b, A - a);
    queue.push([a + water, b - water, c]);
    water = Math.min(b, C - c);
    queue.push([a, b - water, c + water]);
    water = Math.min(c, A - a);
    queue.push([a + water, b, c - water]);
    water = Math.min(c, B - b);
    queue.push([a, b + water, c - water]);
  }
}

function withMinAndGuards(A, B, C, isNew, note) {
  const queue = [[0, 0, C]];
  for (const [a, b, c] of queue) {
    if (!isNew(a, b, c)) continue;
    if (a === 0) note(c);
    let water;
    if (a !== 0 && b < B) {
      water = Math.min(a, B - b);
      queue.push([a - water, b + water, c]);
    }
    if (a !== 0 && c < C) {
      water = Math.min(a, C - c);
      queue.push([a - water, b, c + water]);
    }
    if (b !== 0 && a < A) {
      water = Math.min(b, A - a);
      queue.push([a + water, b - water, c]);
    }
    if (b !== 0 && c < C) {
      water = Math.min(b, C - c);
      queue.push([a, b - water, c + water]);
    }
    if (c !== 0 && a < A) {
      water = Math.min(c, A - a);
      queue.push([a + water, b, c - water]);
    }
    if (c !== 0 && b < B) {
      water = Math.min(c, B - b);
      queue.push([a, b + water, c - water]);
    }
  }
}

function withIf(A, B, C, isNew, note) {
  const queue = [[0, 0, C]];
  for (const [a, b, c] of queue) {
    if (!isNew(a, b, c)) continue;
    if (a === 0) note(c);
    if (a + b > B) queue.push([a + b - B, B, c]);
    else queue.push([0, a + b, c]);
    if (a + c > C) queue.push([a + c - C, b, C]);
    else queue.push([0, b, a + c]);
    if (b + a > A) queue.push([A, b + a - A, c]);
    else queue.push([b + a, 0, c]);
    if (b + c > C) queue.push([a, b + c - C, C]);
    else queue.push([a, 0, b + c]);
    if (c + a > A) queue.push([A, b, c + a - A]);
    else queue.push([c + a, b, 0]);
    if (c + b > B) queue.push([a, B, c + b - B]);
    else queue.push([a, c + b, 0]);
  }
}

function withIfAndGuards(A, B, C, isNew, note) {
  const queue = [[0, 0, C]];
  for (const [a, b, c] of queue) {
    if (!isNew(a, b, c)) continue;
    if (a === 0) note(c);
    if (a > 0) {
      if (a <= B - b) queue.push([0, b + a, c]);
      else queue.push([a - (B - b), B, c]);
    }
    if (a > 0) {
      if (a <= C - c) queue.push([0, b, c + a]);
      else queue.push([a - (C - c), b, C]);
    }
    if (b > 0) {
      if (b <= A - a) queue.push([a + b, 0, c]);
      else queue.push([A, b - (A - a), c]);
    }
    if (b > 0) {
      if (b <= C - c) queue.push([a, 0, c + b]);
      else queue.push([a, b - (C - c), C]);
    }
    if (c > 0) {
      if (c <= A - a) queue.push([a + c, b, 0]);
      else queue.push([A, b, c - (A - a)]);
    }
    if (c > 0) {
      if (c <= B - b) queue.push([a, b + c, 0]);
      else queue.push([a, B, c - (B - b)]);
    }
  }
}

function recursive(A, B, C, isNew, note) {
  function search(a, b, c) {
    if (!isNew(a, b, c)) return;
    if (a === 0) note(c);
    search(Math.max(0, a + b - B), Math.min(B, a + b), c);
    search(Math.max(0, a + c - C), b, Math.min(C, a + c));
    search(Math.min(A, b + a), Math.max(0, b + a - A), c);
    search(a, Math.max(0, b + c - C), Math.min(C, b + c));
    search(Math.min(A, c + a), b, Math.max(0, c + a - A));
    search(a, Math.min(B, c + b), Math.max(0, c + b - B));
  }
  search(0, 0, C);
}

function withTwoLevels(A, B, C, isNew, note) {
  const queue = [[0, 0]];
  for (const [a, b] of queue) {
    const c = C - a - b;
    if (!isNew(a, b, c)) continue;
    if (a === 0) note(c);
    let water;
    water = Math.min(a, B - b);
    queue.push([a - water, b + water]);
    water = Math.min(a, C - c);
    queue.push([a - water, b]);
    water = Math.min(b, A - a);
    queue.push([a + water, b - water]);
    water = Math.min(b, C - c);
    queue.push([a, b - water]);
    water = Math.min(c, A - a);
    queue.push([a + water, b]);
    water = Math.min(c, B - b);
    queue.push([a, b + water]);
  }
}

function withAPourFunction(A, B, C, isNew, note) {
  function pour(from, to, capacity) {
    if (from + to >= capacity) return [from + to - capacity, capacity];
    return [0, from + to];
  }
  const stack = [];
  function push(a, b, c) {
    if (isNew(a, b, c)) stack.push([a, b, c]);
  }
  push(0, 0, C);
  while (stack.length > 0) {
    const [a, b, c] = stack.pop();
    if (a === 0) note(c);
    let left, filled;
    [left, filled] = pour(c, b, B);
    push(a, filled, left);
    [left, filled] = pour(c, a, A);
    push(filled, b, left);
    [left, filled] = pour(b, c, C);
    push(a, left, filled);
    [left, filled] = pour(b, a, A);
    push(filled, left, c);
    [left, filled] = pour(a, c, C);
    push(left, b, filled);
    [left, filled] = pour(a, b, B);
    push(left, filled, c);
  }
}

const LITRES = 20;
/** A bug may take a level out of its range, which a set of visited states would not notice. */
const SPAN = 8 * LITRES;
const lastVisit = new Uint32Array(SPAN ** 3);
let run = 0;

/** `keep` holds 1 for each level that the set of visited states looks at. */
function runner(keep) {
  return (spelling, input) => {
    run++;
    const amounts = new Set();
    function isNew(a, b, c) {
      const key = ((keep[0] * a + SPAN / 2) * SPAN + keep[1] * b + SPAN / 2) * SPAN + keep[2] * c + SPAN / 2;
      const wasNew = lastVisit[key] !== run;
      lastVisit[key] = run;
      return wasNew;
    }
    spelling(...input.split(" ").map(Number), isNew, (amount) => amounts.add(amount));
    return [...amounts].sort((one, other) => one - other).join(" ");
  };
}

// Each change that is harmless runs on all of these, and up to 20 litres would take far longer.
const capacities = Array.from({ length: 12 }, (_, at) => at + 1);

module.exports = {
  spellings: [withMin, withMinAndGuards, withIf, withIfAndGuards, recursive, withTwoLevels, withAPourFunction],
  runners: [[1, 1, 1], [1, 1, 0], [1, 0, 1], [0, 1, 1]].map(runner),
  smallInputs: () => capacities.flatMap((a) => capacities.flatMap((b) => capacities.map((c) => `${a} ${b} ${c}`))),
  // Luogu and USACO give no more, so these cases must do the job alone.
  counts: (input) => input.split(" ").every((litres) => Number(litres) <= LITRES),
};
