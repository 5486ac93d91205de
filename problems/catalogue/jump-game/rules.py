from random import Random

MOST_STONES, LONGEST_JUMP = 10_000, 100_000


def validate(nums: list[int]) -> None:
    if not 1 <= len(nums) <= MOST_STONES:
        raise ValueError(f"nums must have 1 to {MOST_STONES:,} numbers, not {len(nums):,}")
    for index, jump in enumerate(nums):
        if not 0 <= jump <= LONGEST_JUMP:
            raise ValueError(f"nums[{index}] must be from 0 to {LONGEST_JUMP:,}")


def generate(rng: Random, size: float) -> tuple[list[int]]:
    shape = rng.choice(["dead end", "dead end", "short", "one route", "broken route"])
    count = min(MOST_STONES, rng.randint(0, 6) + round(MOST_STONES ** (size**2)))
    if shape == "dead end":
        # Very many routes, none of which passes the last stone but one.
        jumps = [max(0, count - 2 - index - rng.randint(0, 1)) for index in range(count)]
        return (jumps,)
    if shape == "short":
        return (rng.choices(range(4), k=count),)
    nums, stone, route = [0] * count, 0, []
    while stone < count - 1:
        step = min(rng.randint(1, 3), count - 1 - stone)
        nums[stone] = step + rng.randint(0, 1)
        route.append(stone)
        stone += step
    if shape == "broken route" and route:
        nums[rng.choice(route)] = 0
    nums[-1] = rng.randint(0, 2)
    return (nums,)
