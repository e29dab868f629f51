"""Calls `solution` on the maze on stdin, and writes what it returns to the file named."""

from __future__ import annotations

import sys


def read_maze() -> list[list[int]]:
    # Dropping zero bytes turns UTF-16 into ASCII.
    text = sys.stdin.buffer.read().replace(b"\0", b"").decode("latin-1")
    row_ends = "]}" if "[" in text or "{" in text else "\r\n"
    plain = "".join(c if "0" <= c <= "9" else "\n" if c in row_ends else " " for c in text)
    rows = [[int(word) for word in line.split()] for line in plain.split("\n") if line.strip()]
    # A first line `n m` looks like two marks too many.
    marks = sum(1 <= cell <= 4 for row in rows for cell in row)
    return rows[1:] if marks > 4 else rows


def play() -> None:
    maze, result_path = read_maze(), sys.argv.pop()
    # As a module, the file skips what it keeps under `if __name__ == "__main__"`.
    solution = getattr(__import__("solution"), "solution", None)
    if solution is None:
        sys.exit("the file defines no function solution(maze)")
    value = solution(maze)
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    with open(result_path, "w", encoding="utf-8") as result:
        print(repr(value) if isinstance(value, str) else value, file=result)


play()
