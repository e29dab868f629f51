def solution(maze):
    cells = {complex(r, c): cell for r, row in enumerate(maze) for c, cell in enumerate(row) if cell != 5}
    place = {cell: at for at, cell in cells.items()}

    def options(at, trail, goal):
        if at == place[goal]:
            return [at]
        return [at + step for step in (1, -1, 1j, -1j) if at + step in cells and at + step not in trail]

    states, turns = {(place[1], place[2], frozenset(), frozenset())}, 0
    while states:
        if any(state[:2] == (place[3], place[4]) for state in states):
            return turns
        states = {
            (r, b, reds | {red}, blues | {blue})
            for red, blue, reds, blues in states
            for r in options(red, reds, 3)
            for b in options(blue, blues, 4)
            if r != b and (r, b) != (blue, red)
        }
        turns += 1
    return 0
