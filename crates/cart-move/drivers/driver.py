"""Calls `solution` on the maze in JUDGE_ARGUMENTS, such as "14 00 23", and writes what it returns
to the file named."""

import os
import sys


def play() -> None:
    maze = [[int(cell) for cell in row] for row in os.environ["JUDGE_ARGUMENTS"].split()]
    result_path = sys.argv.pop()
    # As a module, the file skips what it keeps under `if __name__ == "__main__"`.
    solution = getattr(__import__("solution"), "solution", None)
    if solution is None:
        sys.exit("the file defines no function solution(maze)")
    value = solution(maze)
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    with open(result_path, "w", encoding="utf-8") as result:
        print(repr(value) if isinstance(value, str) else value, file=result)
    if isinstance(value, bool) or not hasattr(value, "__index__"):
        kind = type(value).__name__
        what = {"str": "a string", "NoneType": "None"}.get(kind, f"a {kind}")
        with open(f"{result_path}.reason", "w", encoding="utf-8") as reason:
            reason.write(f"{what} was returned, where an integer is wanted")


play()
