"""The problems on graphs and hidden states: their references, their rules and the checker."""

import itertools
import math
from functools import cache

import pytest

from problems.definition.case import CaseData
from problems.grading.rules import Rules, find_invalid
from problems.store.bundled import CATALOGUE
from problems.styles.values import encode_lines
from tests.problems.catalogue.brute_force import assert_references_agree, small_inputs

pytestmark = pytest.mark.slow


def a_few_rivals(rng):
    n = rng.randint(1, 9)
    pairs = list(itertools.combinations(range(n), 2))
    chosen = rng.sample(pairs, min(len(pairs), rng.randint(0, n + 2)))
    return n, [rng.sample(pair, 2) for pair in chosen]


def try_every_split(n, rivals):
    splits = itertools.product("AB", repeat=n)
    return any(all(team[a] != team[b] for a, b in rivals) for team in splits)


def a_few_rules(rng):
    n = rng.randint(2, 6)
    return n, [rng.sample(range(n), 2) for _ in range(rng.randint(0, n + 1))]


def try_every_order(n, rules):
    for order in itertools.permutations(range(n)):
        if all(order.index(before) < order.index(after) for before, after in rules):
            return list(order)
    return []


@cache
def clicks_of_a_lock(wheels):
    """Each pair of codes that are one click apart, found by comparing them all."""
    codes = [f"{number:0{wheels}}" for number in range(10**wheels)]
    neighbours = {*itertools.pairwise("01234567890"), *itertools.pairwise("09876543210")}
    return [
        (one, other)
        for one, other in itertools.permutations(codes, 2)
        if len(changed := [(a, b) for a, b in zip(one, other, strict=True) if a != b]) == 1
        and changed[0] in neighbours
    ]


def a_small_lock(rng):
    wheels = rng.choices([1, 2, 3], [3, 16, 1])[0]
    codes = [f"{number:0{wheels}}" for number in range(10**wheels)]
    start, target = rng.choices(codes, k=2)
    share = rng.choice([0.1, 0.3, 0.45])
    jammed = [code for code in codes if rng.random() < (0.05 if code in (start, target) else share)]
    return start, target, jammed


def fewest_by_relaxing(edges, start, goal):
    counts, before = {start: 0}, None
    while counts != before:
        before = dict(counts)
        for one, other in edges:
            if counts.get(one, math.inf) + 1 < counts.get(other, math.inf):
                counts[other] = counts[one] + 1
    return counts.get(goal, math.inf)


def or_minus_one(count):
    return -1 if count == math.inf else count


def relax_every_click(start, target, jammed):
    edges = list(filter(set(jammed).isdisjoint, clicks_of_a_lock(len(start))))
    return -1 if start in jammed else or_minus_one(fewest_by_relaxing(edges, start, target))


def a_few_words(rng):
    letters = rng.choice(["az", "abz", "amyz"])
    every = ["".join(each) for each in itertools.product(letters, repeat=rng.randint(1, 4))]
    words = rng.sample(every, min(len(every), rng.randint(0, 25)))
    begin, end = rng.sample(every, 2)
    return begin, end, words if end in words or rng.random() < 0.1 else [*words, end]


def relax_every_pair_of_words(begin, end, words):
    pairs = itertools.product([begin, *words], words)
    edges = [pair for pair in pairs if sum(a != b for a, b in zip(*pair, strict=True)) == 1]
    return or_minus_one(fewest_by_relaxing(edges, begin, end))


def cells_of(grid):
    return {complex(r, c): cell for r, row in enumerate(grid) for c, cell in enumerate(row)}


def beside(place):
    return place + 1, place - 1, place + 1j, place - 1j


def a_small_castle(rng):
    height, width, share = rng.randint(1, 5), rng.randint(1, 5), rng.choice([0.3, 0.5, 0.7])
    return (["".join(rng.choices("#.", [share, 1 - share], k=width)) for _ in range(height)],)


def walk_every_route(grid):
    cells, goal = cells_of(grid), complex(len(grid) - 1, len(grid[0]) - 1)

    def fewest(place, free):
        onward = (fewest(other, free - {other}) for other in beside(place) if other in free)
        return (cells[place] == "#") + (0 if place == goal else min(onward, default=math.inf))

    return fewest(0j, cells.keys() - {0j})


def a_small_dungeon(rng):
    height, width = rng.sample([rng.randint(1, 4), rng.randint(5, 7)], 2)
    keys = rng.sample("abcdef", rng.randint(1, 3))
    filling = "..#" + "".join(keys).upper()
    cells = ["@", ">", *keys, *rng.choices(filling, k=height * width - 2 - len(keys))]
    rng.shuffle(cells)
    return (["".join(cells[row * width : (row + 1) * width]) for row in range(height)],)


def fetch_the_keys_in_every_order(grid):
    cells = cells_of(grid)
    places = {cell: place for place, cell in cells.items()}
    keys = [cell for cell in places if cell.islower()]

    def leg(origin, goal, held):
        allowed = ".@>abcdef" + held.upper()
        free = {place for place, cell in cells.items() if cell in allowed}
        edges = [(place, other) for place in free for other in beside(place) if other in free]
        return fewest_by_relaxing(edges, places[origin], places[goal])

    def length(order):
        stops = enumerate(itertools.pairwise(f"@{order}>"))
        return sum(leg(origin, goal, order[:count]) for count, (origin, goal) in stops)

    orders = (each for size in range(len(keys) + 1) for each in itertools.permutations(keys, size))
    return or_minus_one(min(length("".join(order)) for order in orders))


BRUTE_FORCES = {
    "two-teams": (try_every_split, a_few_rivals),
    "task-order": (try_every_order, a_few_rules),
    "combination-lock": (relax_every_click, a_small_lock),
    "word-ladder": (relax_every_pair_of_words, a_few_words),
    "fewest-walls": (walk_every_route, a_small_castle),
    "keys-and-doors": (fetch_the_keys_in_every_order, a_small_dungeon),
}


@pytest.mark.parametrize("slug", BRUTE_FORCES)
def test_the_references_agree_with_a_brute_force(read_once, slug):
    brute_force, make = BRUTE_FORCES[slug]
    assert_references_agree(read_once(CATALOGUE / slug), brute_force, small_inputs(make))


BROKEN_CONSTRAINTS = {
    "two-teams": [
        ((0, []), "1 to 2000, not 0"),
        ((2001, []), "1 to 2000, not 2001"),
        ((2, [[0, 1]] * 3001), "at most 3000 pairs"),
        ((2, [[0]]), "two players, not 1"),
        ((2, [[0, 2]]), "players run from 0 to 1"),
        ((2, [[0, -1]]), "players run from 0 to 1"),
        ((2, [[1, 1]]), "two different players"),
        ((2, [[0, 1], [1, 0]]), "0 and 1 are paired more than once"),
    ],
    "task-order": [
        ((0, []), "1 to 200000, not 0"),
        ((200_001, []), "1 to 200000, not 200001"),
        ((2, [[0, 1]] * 100_001), "at most 100000 rules"),
        ((3, [[0, 1, 2]]), "two tasks, not 3"),
        ((2, [[0, 2]]), "tasks run from 0 to 1"),
        ((2, [[-1, 0]]), "tasks run from 0 to 1"),
        ((2, [[1, 1]]), "two different tasks"),
    ],
    "combination-lock": [
        (("", "", []), "1 to 5 digits, not 0"),
        (("000000", "000000", []), "1 to 5 digits, not 6"),
        (("0", "0", ["1"] * 10_001), "at most 10000 jammed codes"),
        (("0x0", "000", []), "start may hold only the digits"),
        (("0", "²", []), "target may hold only the digits"),
        (("00", "11", ["22", "3"]), "jammed[1] must be as long as start"),
        (("0", "1", ["2", "2"]), "2 is in jammed more than once"),
    ],
    "word-ladder": [
        (("", "", []), "1 to 6 letters, not 0"),
        (("ladders", "letters", []), "1 to 6 letters, not 7"),
        (("a", "b", ["c"] * 100_001), "at most 100000 words"),
        (("black", "white", ["green"] * 80_001), "at most 400000 letters in all, not 400005"),
        (("cat", "dOg", []), "end may hold only the letters"),
        (("cat", "dog", ["do"]), "words[0] must have as many letters"),
        (("cat", "cat", []), "must be different"),
        (("a", "b", ["b", "b"]), "b is in words more than once"),
    ],
    "fewest-walls": [
        (([],), "1 to 250 rows, not 0"),
        ((["."] * 251,), "1 to 250 rows, not 251"),
        (([""],), "1 to 250 cells, not 0"),
        ((["." * 251],), "1 to 250 cells, not 251"),
        ((["..", "."],), "grid[1] must be as long"),
        (([".x#"],), "grid[0] may hold only"),
    ],
    "keys-and-doors": [
        (([],), "1 to 40 rows, not 0"),
        ((["@", ">", *"." * 39],), "1 to 40 rows, not 41"),
        ((["@>" + "." * 39],), "1 to 40 cells, not 41"),
        ((["@>", "."],), "grid[1] must be as long"),
        ((["@g>"],), "grid[0] may hold only"),
        ((["@@>"],), "exactly one @, not 2"),
        ((["@."],), "exactly one >, not 0"),
        ((["@aa>"],), "key a may appear at most once"),
    ],
}


@pytest.mark.parametrize("slug", BROKEN_CONSTRAINTS)
def test_an_input_that_breaks_a_constraint_is_told_which(read_once, slug):
    inputs, rules = zip(*BROKEN_CONSTRAINTS[slug], strict=True)
    reasons = find_invalid(read_once(CATALOGUE / slug).task, list(map(encode_lines, inputs)))
    for index, rule in enumerate(rules):
        assert rule in reasons.get(index, "")


@pytest.mark.parametrize(
    ("rules", "actual", "reason"),
    [
        ([[2, 0]], [2, 1, 0], None),
        ([[2, 0]], [1, 0, 2], "task 2 must come before task 0, but comes after it"),
        ([[2, 0]], [2, 0], "task 1 is missing"),
        ([[2, 0]], [2, 1, 0, 1], "task 1 is listed more than once"),
        ([[2, 0]], [2, -1, 0], "there is no task -1: tasks run from 0 to 2"),
        ([[2, 0]], [], "the list is empty, but there is an order that keeps every rule"),
        ([[2, 0], [0, 2]], [], None),
        ([[2, 0], [0, 2]], [1], "no order keeps every rule, so the list must be empty"),
    ],
)
def test_task_order_takes_any_right_order_and_says_why_another_is_wrong(
    read_once, rules, actual, reason
):
    expected = encode_lines([try_every_order(3, rules)])
    with Rules(read_once(CATALOGUE / "task-order").task) as checker:
        case = CaseData(encode_lines([3, rules]), expected)
        assert checker.check([(case, encode_lines([actual]))]) == [reason]
