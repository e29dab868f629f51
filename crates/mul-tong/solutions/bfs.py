"""mul-tong, by breadth-first search over the three jugs' levels.

From each state it tries all six pours. The answer is the third level wherever the first is 0.
Cost: every pour leaves a jug empty or full, so only O(C) states are reached.
"""

from collections import deque
from itertools import permutations


def amounts(capacity: "list[int]") -> "list[int]":
    start = (0, 0, capacity[2])
    seen, pending = {start}, deque([start])
    while pending:
        levels = pending.popleft()
        for source, target in permutations(range(3), 2):
            litres = min(levels[source], capacity[target] - levels[target])
            after = list(levels)
            after[source] -= litres
            after[target] += litres
            a, b, c = after
            if (a, b, c) not in seen:
                seen.add((a, b, c))
                pending.append((a, b, c))
    return sorted(c for a, _, c in seen if a == 0)


print(*amounts([int(word) for word in input().split()]))
