from random import Random

LONGEST = 10_000
PAIRS = ("()", "[]", "{}")
BRACKETS = "".join(PAIRS)


def validate(s: str) -> None:
    if not 1 <= len(s) <= LONGEST:
        raise ValueError(f"s must have 1 to {LONGEST:,} characters, not {len(s):,}")
    for index, character in enumerate(s):
        if character not in BRACKETS:
            raise ValueError(f"s[{index}] must be one of {BRACKETS}, not {character!r}")


def valid_text(rng: Random, pairs: int, chance_of_opening: float) -> str:
    text: list[str] = []
    awaited: list[str] = []
    for opening, closing in rng.choices(PAIRS, k=pairs):
        while awaited and rng.random() >= chance_of_opening:
            text.append(awaited.pop())
        text.append(opening)
        awaited.append(closing)
    return "".join(text + awaited[::-1])


def generate(rng: Random, size: float) -> tuple[str]:
    """A valid text, or one with a single fault: random brackets go wrong at once."""
    fault = rng.choice(["none", "none", "none", "swap", "swap", "kind", "drop", "turn"])
    chance_of_opening = rng.choice([0.3, 0.5, 0.7, 1])
    pairs = min(LONGEST // 2, rng.randint(1, 3) + round(8 * size + LONGEST / 2 * size**6))
    text = list(valid_text(rng, pairs, chance_of_opening))
    place = rng.randrange(len(text))
    if fault == "swap":
        text[place - 1], text[place] = text[place], text[place - 1]
    elif fault == "kind":
        text[place] = BRACKETS[(BRACKETS.index(text[place]) + rng.choice([2, 4])) % len(BRACKETS)]
    elif fault == "drop":
        del text[place]
    elif fault == "turn":
        text = text[place:] + text[:place]
    return ("".join(text),)
