from random import Random

MOST_NUMBERS = 1000
LARGEST = 1000


def validate(text: str) -> None:
    """Sees every case, and every input that a learner types. A ValueError refuses it."""
    lines = [line.split() for line in text.strip().splitlines()]
    if len(lines) != 2 or lines[0] != [str(len(lines[1]))]:
        raise ValueError("give n, and on the next line n numbers")
    if len(lines[1]) > MOST_NUMBERS:
        raise ValueError(f"n must be from 1 to {MOST_NUMBERS}")
    if not all(-LARGEST <= int(word) <= LARGEST for word in lines[1]):
        raise ValueError(f"each number must be from {-LARGEST} to {LARGEST}")


def generate(rng: Random, size: float) -> tuple[str]:
    """Gives the input's text. `size` runs from 0.0, the smallest, to 1.0, the limits."""
    n = 1 + round((MOST_NUMBERS - 1) * size**2)
    highest = rng.randint(-LARGEST, LARGEST)
    numbers = " ".join(str(rng.randint(-LARGEST, highest)) for _ in range(n))
    return (f"{n}\n{numbers}\n",)
