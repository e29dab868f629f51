"""cart-move, by breadth-first search, one turn at a time.

A state is both carts' cells and trails, since the same cells with other trails may lead elsewhere.
Cost: exponential in the cells. A set merges equal states, and the search stops at the first answer.
"""

WALL = 5
# Cells are numbered in rows longer than any maze's, so a step off the side leads to no cell.
WIDTH = 5


def solution(maze: "list[list[int]]") -> int:
    marks = {
        WIDTH * r + c: mark for r, row in enumerate(maze) for c, mark in enumerate(row) if mark != WALL
    }
    place = {mark: cell for cell, mark in marks.items()}

    def options(at: int, trail: int, goal: int) -> "list[int]":
        if at == goal:
            return [at]
        beside = (at + 1, at - 1, at + WIDTH, at - WIDTH)
        return [to for to in beside if to in marks and not trail >> to & 1]

    # A trail is a set of bits, one for each cell.
    states, turns = {(place[1], place[2], 0, 0)}, 0
    while states:
        if any((red, blue) == (place[3], place[4]) for red, blue, _, _ in states):
            return turns
        states = {
            (r, b, red_trail | 1 << red, blue_trail | 1 << blue)
            for red, blue, red_trail, blue_trail in states
            for r in options(red, red_trail, place[3])
            for b in options(blue, blue_trail, place[4])
            if r != b and (r, b) != (blue, red)
        }
        turns += 1
    return 0
