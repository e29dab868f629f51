from itertools import permutations

capacity = [int(word) for word in input().split()]
pending = [(0, 0, capacity[2])]
seen = set(pending)
for levels in pending:
    for source, target in permutations(range(3), 2):
        litres = min(levels[source], capacity[target] - levels[target])
        after = list(levels)
        after[source] -= litres
        after[target] += litres
        if tuple(after) not in seen:
            seen.add(tuple(after))
            pending.append(tuple(after))
print(*sorted(c for a, _, c in seen if a == 0))
