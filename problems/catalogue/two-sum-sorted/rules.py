from collections import Counter
from random import Random

MOST_NUMBERS, LARGEST = 30_000, 1000


def validate(numbers: list[int], target: int) -> None:
    if not 2 <= len(numbers) <= MOST_NUMBERS:
        raise ValueError(f"numbers must have 2 to {MOST_NUMBERS:,} readings, not {len(numbers):,}")
    if abs(target) > LARGEST:
        raise ValueError(f"target must be from {-LARGEST:,} to {LARGEST:,}")
    seen: Counter[int] = Counter()
    pairs = 0
    for index, number in enumerate(numbers):
        if abs(number) > LARGEST:
            raise ValueError(f"numbers[{index}] must be from {-LARGEST:,} to {LARGEST:,}")
        if index and number < numbers[index - 1]:
            raise ValueError(
                f"numbers must be sorted, but numbers[{index}] is below the one before"
            )
        pairs += seen[target - number]
        seen[number] += 1
    if pairs != 1:
        raise ValueError(f"exactly one pair must add up to target, but {pairs:,} do")


def generate(rng: Random, size: float) -> tuple[list[int], int]:
    """The other readings come from values of which no two add up to the target."""
    shape = rng.choice(["anywhere", "anywhere", "anywhere", "pair last", "pair last", "pair first"])
    is_twins = rng.choice([False, False, False, True])
    count = min(MOST_NUMBERS, rng.randint(2, 5) + round(15 * size + MOST_NUMBERS * size**12))
    largest = 8 + round((LARGEST - 8) * size**2)
    first, second = sorted(rng.randint(-(largest // 2), largest // 2) for _ in range(2))
    second = first if is_twins else second
    target = first + second
    low = second + 1 if shape == "pair first" else -largest
    high = first - 1 if shape == "pair last" else largest
    values: set[int] = set()
    for value in rng.sample(range(low, high + 1), high + 1 - low):
        if target - value not in {value, first, second} and target - value not in values:
            values.add(value)
    others = rng.choices(sorted(values), k=count - 2)
    if others and first < second and target % 2 == 0 and rng.random() < 0.5:
        # Half the target tempts code to pair a line with itself.
        others[0] = target // 2
    return sorted([*others, first, second]), target
