from random import Random

MOST_WALLS, TALLEST = 100_000, 10_000


def validate(height: list[int]) -> None:
    if not 2 <= len(height) <= MOST_WALLS:
        raise ValueError(f"height must have 2 to {MOST_WALLS:,} numbers, not {len(height):,}")
    for index, wall in enumerate(height):
        if not 0 <= wall <= TALLEST:
            raise ValueError(f"height[{index}] must be from 0 to {TALLEST:,}, not {wall:,}")


def hill(walls: list[int]) -> list[int]:
    """The tallest go in the middle, so that the best pair is far from both ends."""
    rising = sorted(walls)
    return rising[::2] + rising[1::2][::-1]


def generate(rng: Random, size: float) -> tuple[list[int]]:
    shape = rng.choice(["random", "random", "hill", "rising", "falling", "towers"])
    tallest = rng.choice([9, 99, TALLEST])
    count = min(MOST_WALLS, rng.randint(2, 6) + round(20 * size + MOST_WALLS * size**12))
    walls = rng.choices(range(tallest + 1), k=count)
    if shape == "hill":
        walls = hill(walls)
    elif shape == "towers":
        walls = [wall // 50 for wall in walls]
        for place in rng.sample(range(count), 2):
            walls[place] = rng.randint(tallest // 2, tallest)
    elif shape != "random":
        walls.sort(reverse=shape == "falling")
    return (walls,)
