from itertools import pairwise
from random import Random

MOST_TASKS, MOST_RULES = 200_000, 100_000


def validate(n: int, rules: list[list[int]]) -> None:
    if not 1 <= n <= MOST_TASKS:
        raise ValueError(f"n must be 1 to {MOST_TASKS}, not {n}")
    if len(rules) > MOST_RULES:
        raise ValueError(f"there may be at most {MOST_RULES} rules, not {len(rules)}")
    for index, rule in enumerate(rules):
        if len(rule) != 2:
            raise ValueError(f"rules[{index}] must hold two tasks, not {len(rule)}")
        before, after = rule
        if not (0 <= before < n and 0 <= after < n):
            raise ValueError(f"rules[{index}] is {rule}, but tasks run from 0 to {n - 1}")
        if before == after:
            raise ValueError(f"rules[{index}] is {rule}, but must hold two different tasks")


def check(arguments: tuple[int, list[list[int]]], expected: list[int], actual: list[int]) -> None:
    n, rules = arguments
    if not actual:
        if expected:
            raise ValueError("the list is empty, but there is an order that keeps every rule")
        return
    if not expected:
        raise ValueError("no order keeps every rule, so the list must be empty")
    place = {}
    for index, task in enumerate(actual):
        if not 0 <= task < n:
            raise ValueError(f"there is no task {task}: tasks run from 0 to {n - 1}")
        if task in place:
            raise ValueError(f"task {task} is listed more than once")
        place[task] = index
    for task in range(n):
        if task not in place:
            raise ValueError(f"task {task} is missing")
    for before, after in rules:
        if place[before] > place[after]:
            raise ValueError(f"task {before} must come before task {after}, but comes after it")


def generate(rng: Random, size: float) -> tuple[int, list[list[int]]]:
    """Rules follow a hidden order. Then some may be repeated, and one may close a cycle."""
    # The last term is steep, as only one generated case need be vast. Tasks beyond the most rules
    # would only lengthen its answer.
    many = 6 + round(4994 * size**6 + (MOST_RULES - 5000) * size**100)
    n = rng.randint(2, 6) if size < 0.1 else many
    order = rng.sample(range(n), n)
    reach = rng.choice([2, 3, 10, n])
    if size > 0.4 and reach == 2:
        # One chain frees one task at a time, which is the worst for a search for ready tasks.
        return n, rng.sample(list(map(list, pairwise(order))), n - 1)
    count = min(MOST_RULES - 3, max(1, round(n * rng.choice([0.5, 1, 1.5, 2.5]))))
    pairs = set()
    for _ in range(count):
        place = rng.randrange(n - 1)
        pairs.add((order[place], order[rng.randint(place + 1, min(n - 1, place + reach))]))
    rules = sorted(pairs)
    if rng.random() < 0.3:
        following = dict(rules)
        first, last = rng.choice(rules)
        while last in following and rng.random() < 0.85:
            last = following[last]
        rules.append((last, first))
    if rng.random() < 0.3:
        rules += rng.choices(rules, k=rng.randint(1, 2))
    rng.shuffle(rules)
    return n, [list(rule) for rule in rules]
