from random import Random
from string import digits

MOST_DIGITS, LARGEST_ANSWER = 100, 2**31 - 1


def readings(s: str) -> int:
    earlier, ways = 0, 1
    for before, digit in zip("0" + s, s, strict=False):
        earlier, ways = ways, ways * (digit != "0") + earlier * ("10" <= before + digit <= "26")
    return ways


def validate(s: str) -> None:
    if not 1 <= len(s) <= MOST_DIGITS:
        raise ValueError(f"s must have 1 to {MOST_DIGITS} digits, not {len(s):,}")
    if s.strip(digits):
        raise ValueError("s may hold only the digits 0 to 9")
    if (count := readings(s)) > LARGEST_ANSWER:
        raise ValueError(f"the answer must be at most {LARGEST_ANSWER:,}, not {count:,}")


def generate(rng: Random, size: float) -> tuple[str]:
    shape = rng.choice(["ones and twos", "letters", "letters", "borders", "stray zero"])
    length = min(MOST_DIGITS, rng.randint(1, 5) + round(MOST_DIGITS * size**2))
    numbers = {
        "ones and twos": [1, 2],
        "borders": [1, 2, 7, 10, 17, 19, 20, 26, 27, 29, 30],
    }.get(shape, list(range(1, 27)))
    s = ""
    while len(s) < length:
        longer = s + str(rng.choice(numbers))
        # A digit at most doubles the count, and a 7 after a 7 leaves it as it is.
        s = longer if readings(longer) <= LARGEST_ANSWER // 2 else s + "7"
    s = s[:length]
    if shape == "stray zero":
        place = rng.randrange(length)
        s = s[:place] + "0" + s[place + 1 :]
    return (s,)
