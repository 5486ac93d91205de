from collections.abc import Iterator
from random import Random

MOST_WHEELS, MOST_JAMMED = 5, 10_000
DIGITS = "0123456789"

Lock = tuple[str, str, list[str]]


def validate(start: str, target: str, jammed: list[str]) -> None:
    if not 1 <= len(start) <= MOST_WHEELS:
        raise ValueError(f"start must have 1 to {MOST_WHEELS} digits, not {len(start)}")
    if len(jammed) > MOST_JAMMED:
        raise ValueError(f"there may be at most {MOST_JAMMED} jammed codes, not {len(jammed)}")
    named = [(f"jammed[{index}]", code) for index, code in enumerate(jammed)]
    for name, code in [("start", start), ("target", target), *named]:
        if code.strip(DIGITS):
            raise ValueError(f"{name} may hold only the digits 0 to 9")
        if len(code) != len(start):
            raise ValueError(f"{name} must be as long as start, with one digit for each wheel")
    seen = set()
    for code in jammed:
        if code in seen:
            raise ValueError(f"the code {code} is in jammed more than once")
        seen.add(code)


def turned(code: str, wheel: int, places: int) -> str:
    return code[:wheel] + DIGITS[(int(code[wheel]) + places) % 10] + code[wheel + 1 :]


def generate(rng: Random, size: float) -> Lock:
    """Scattered jams are seldom in the way, so most locks get a fence round one end too."""
    wheels = 1 + sum(size >= step for step in (0.06, 0.55, 0.85, 0.98))
    codes = 10**wheels
    start, target = (f"{rng.randrange(codes):0{wheels}}" for _ in range(2))
    # A far target would make every solution search most of the largest lock.
    while wheels == MOST_WHEELS and clicks_apart(start, target) > 7:
        target = f"{rng.randrange(codes):0{wheels}}"
    scattered = round(codes * rng.choice([0.1, 0.4, 0.7]) * min(size + 0.05, 0.7))
    scattered = min(scattered, 9000 if wheels == MOST_WHEELS else 900)
    jammed = {f"{code:0{wheels}}" for code in rng.sample(range(codes), scattered)}
    for end, other in ((start, target), (target, start)):
        if rng.random() < 0.6:
            fence = [turned(end, wheel, step) for wheel in range(wheels) for step in (1, -1)]
            # The gate is on the far side, which forces a detour.
            gate = max(fence, key=lambda code: (clicks_apart(code, other), rng.random()))
            jammed.update(fence)
            if rng.random() < 0.9:
                jammed.remove(gate)
    for end in (start, target):
        if rng.random() < 0.04:
            jammed.add(end)
        else:
            jammed.discard(end)
    return start, target, rng.sample(sorted(jammed), len(jammed))


def clicks_apart(one: str, other: str) -> int:
    gaps = (abs(int(a) - int(b)) for a, b in zip(one, other, strict=True))
    return sum(min(gap, 10 - gap) for gap in gaps)


def shrink(start: str, target: str, jammed: list[str]) -> Iterator[Lock]:
    """A wheel must go from every code at once, or be turned alike in all of them."""
    for wheel in range(len(start) if len(start) > 1 else 0):
        kept = [start, target, *(code for code in jammed if code[wheel] == start[wheel])]
        first, last, *rest = (code[:wheel] + code[wheel + 1 :] for code in kept)
        yield first, last, rest
    width = len(jammed)
    while width:
        for index in range(0, len(jammed), width):
            yield start, target, jammed[:index] + jammed[index + width :]
        width //= 2
    for wheel, digit in enumerate(start):
        first, last, *rest = (turned(code, wheel, -int(digit)) for code in (start, target, *jammed))
        yield first, last, rest
        yield turned(start, wheel, -1), target, jammed
        yield start, turned(target, wheel, -1), jammed
