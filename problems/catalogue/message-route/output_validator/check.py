"""Accepts any shortest route. Exits with 42 if so, and otherwise with 43 and a message."""

import sys
from itertools import pairwise

NO_ROUTE = -1


def read_numbers(output: bytes) -> list[int]:
    words = output.split()
    if not words:
        raise ValueError("Nothing was printed.")
    for word in words:
        if len(word) > 9 or not word.removeprefix(b"-").isdigit():
            shown = word[:20].decode(errors="replace")
            raise ValueError(f"Print only the count and the stations, or -1, not {shown!r}.")
    return list(map(int, words))


def check(given: list[int], fewest: int, printed: list[int]) -> None:
    n, ends = given[0], given[2:]
    count, *route = printed
    if count == NO_ROUTE:
        if fewest != NO_ROUTE:
            raise ValueError(f"You print -1, but there is a route of {fewest} stations.")
        if route:
            raise ValueError("Print nothing after -1.")
        return
    if fewest == NO_ROUTE:
        raise ValueError(f"No route leads from station 1 to station {n}, so the answer is -1.")
    if not route:
        raise ValueError("After the count, print the stations of the route.")
    if count != len(route):
        raise ValueError(f"Your count is {count}, but the number of stations is {len(route)}.")
    if (route[0], route[-1]) != (1, n):
        raise ValueError(f"Your route runs from {route[0]} to {route[-1]}, not from 1 to {n}.")
    links = set(zip(ends[::2], ends[1::2], strict=True))
    for a, b in pairwise(route):
        if (a, b) not in links and (b, a) not in links:
            raise ValueError(f"Your route goes from {a} to {b}, but no link joins them.")
    if count > fewest:
        raise ValueError(f"Your route has {count} stations, but there is one of {fewest}.")
    if count < fewest:
        sys.exit("The stored answer is wrong: this route is shorter.")


def main(input_path: str, answer_path: str, feedback: str) -> int:
    # Importing pathlib would add to the time of every case.
    with open(input_path) as given, open(answer_path) as answer:  # noqa: PTH123
        numbers, fewest = list(map(int, given.read().split())), int(answer.readline())
    try:
        check(numbers, fewest, read_numbers(sys.stdin.buffer.read()))
    except ValueError as error:
        with open(f"{feedback}/judgemessage.txt", "w", encoding="utf-8") as file:  # noqa: PTH123
            print(error, file=file)
        return 43
    return 42


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:4]))
