from random import Random

MOST_CAPACITY, MOST_CALLS = 3000, 10_000
LARGEST_KEY, LARGEST_VALUE = 10_000, 100_000

Calls = tuple[list[str], list[list[int]]]


def validate(calls: list[str], arguments: list[list[int]]) -> None:
    if not 1 <= arguments[0][0] <= MOST_CAPACITY:
        raise ValueError(f"capacity must be from 1 to {MOST_CAPACITY:,}")
    if len(calls) - 1 > MOST_CALLS:
        raise ValueError(f"there may be at most {MOST_CALLS:,} calls of get and put")
    for number, given in enumerate(arguments[1:], 2):
        if not 0 <= given[0] <= LARGEST_KEY:
            raise ValueError(f"call {number}: key must be from 0 to {LARGEST_KEY:,}")
        if given[1:] and not 0 <= given[1] <= LARGEST_VALUE:
            raise ValueError(f"call {number}: value must be from 0 to {LARGEST_VALUE:,}")


def calls_of(capacity: int, *steps: list[int]) -> Calls:
    """A step is [key] for a get, or [key, value] for a put."""
    return ["LRUCache", *("put" if step[1:] else "get" for step in steps)], [[capacity], *steps]


def mixed(rng: Random, capacity: int, count: int) -> Calls:
    """Fills the cache, then uses more keys than fit: hits, misses, updates and evictions mix."""
    wanted = capacity + rng.randint(1, capacity)
    keys = rng.sample(range(rng.choice([wanted, LARGEST_KEY + 1])), wanted)
    largest, share_of_puts = rng.choice([9, LARGEST_VALUE]), rng.uniform(0.3, 0.7)
    steps = [[key, rng.randint(0, largest)] for key in keys[:capacity]]
    for key in rng.choices(keys, k=count - capacity - 1):
        steps.append([key, rng.randint(0, largest)] if rng.random() < share_of_puts else [key])
    return calls_of(capacity, *steps, [rng.choice(keys)])


def generate(rng: Random, size: float) -> Calls:
    count = round(8 * (MOST_CALLS / 8) ** size**1.5)
    most = round(count * MOST_CAPACITY / MOST_CALLS)
    return mixed(rng, rng.randint(1, most) if size < 0.5 else most, count)
