"""Exits with 42 if the input keeps the constraints, and with 43 and the reason if not.

Learners type inputs too, so spare spaces, and empty lines at the end, are allowed.
"""

import sys

MOST_STATIONS = 10_000
MOST_LINKS = 20_000


def read_pair(line: bytes, number: int) -> tuple[int, int]:
    words = line.split()
    if len(words) != 2 or not all(word.isdigit() and len(word) < 10 for word in words):
        raise ValueError(f"line {number} must hold two whole numbers, of 1 to 9 digits each")
    return int(words[0]), int(words[1])


def validate(text: bytes) -> None:
    first, *links = text.rstrip().split(b"\n")
    n, m = read_pair(first, 1)
    if not 2 <= n <= MOST_STATIONS:
        raise ValueError(f"n is {n}, but must be from 2 to {MOST_STATIONS}")
    if m > MOST_LINKS:
        raise ValueError(f"m is {m}, but must be from 0 to {MOST_LINKS}")
    if len(links) != m:
        raise ValueError(f"m is {m}, but the number of lines after the first is {len(links)}")
    for number, line in enumerate(links, start=2):
        a, b = read_pair(line, number)
        if not (1 <= a <= n and 1 <= b <= n):
            raise ValueError(f"line {number} joins {a} and {b}, but stations are from 1 to {n}")
        if a == b:
            raise ValueError(f"line {number} joins station {a} to itself")


try:
    validate(sys.stdin.buffer.read())
except ValueError as error:
    print(error, file=sys.stderr)
    sys.exit(43)
sys.exit(42)
