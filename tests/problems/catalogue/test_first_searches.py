"""The track's first searches, on trees, grids and a network, held against other methods."""

from functools import cache
from itertools import groupby, permutations, product
from math import inf

import pytest

from problems.definition.case import CaseData
from problems.grading.rules import Rules, find_invalid, generate_inputs
from problems.store.bundled import CATALOGUE
from problems.styles.values import encode_lines
from tests.problems.catalogue.brute_force import assert_references_agree, small_inputs

pytestmark = pytest.mark.slow


def all_distances(places, are_joined):
    """By the Floyd-Warshall method."""
    pairs = list(product(places, repeat=2))
    distance = {(a, b): 0 if a == b else 1 if are_joined(a, b) else inf for a, b in pairs}
    for via, (a, b) in product(places, pairs):
        distance[a, b] = min(distance[a, b], distance[a, via] + distance[via, b])
    return distance


def share_a_side(a, b):
    return abs(a[0] - b[0]) + abs(a[1] - b[1]) == 1


def cells_of(grid, kinds):
    return [(y, x) for y, row in enumerate(grid) for x, cell in enumerate(row) if cell in kinds]


def small_grid(rng, kinds):
    width = rng.randint(1, 5)
    return [rng.choices(kinds, k=width) for _ in range(rng.randint(1, 5))]


def small_tree(rng):
    values, free_places = [], 1
    while free_places and len(values) < 25:
        values.append(rng.randint(-3, 3) if rng.random() < 0.6 else None)
        free_places += -1 if values[-1] is None else 1
    while values and values[-1] is None:
        values.pop()
    return (values,)


def sort_nodes_by_their_paths(values):
    paths, nodes = [""], {}
    for index, value in enumerate(values):
        if value is not None:
            nodes[paths[index]] = value
            paths += [paths[index] + "L", paths[index] + "R"]
    ordered = sorted(nodes, key=lambda path: (len(path), path))
    return [[nodes[path] for path in level] for _, level in groupby(ordered, len)]


def small_click(rng):
    image = small_grid(rng, [0, 1, 1, 1, 2])
    return image, rng.randrange(len(image)), rng.randrange(len(image[0])), rng.randint(0, 3)


def paint_what_is_at_a_finite_distance(image, row, column, colour):
    alike = cells_of(image, [image[row][column]])
    distance = all_distances(alike, share_a_side)
    for y, x in alike:
        if distance[(row, column), (y, x)] < inf:
            image[y][x] = colour
    return image


def small_maze(rng):
    while len(cells := cells_of(grid := small_grid(rng, "..#"), ".#")) < 2:
        pass
    for (y, x), mark in zip(rng.sample(cells, 2), "SE", strict=True):
        grid[y][x] = mark
    return (["".join(row) for row in grid],)


def measure_the_whole_maze(maze):
    distance = all_distances(cells_of(maze, ".SE"), share_a_side)
    steps = distance[*cells_of(maze, "S"), *cells_of(maze, "E")]
    return -1 if steps == inf else steps


def small_board(rng):
    rows, columns = rng.randint(1, 6), rng.randint(1, 6)
    return rows, columns, *([rng.randrange(rows), rng.randrange(columns)] for _ in range(2))


@cache
def knights_distances(rows, columns):
    squares = list(product(range(rows), range(columns)))
    return all_distances(squares, lambda a, b: abs((a[0] - b[0]) * (a[1] - b[1])) == 2)


def measure_the_whole_board(rows, columns, knight, target):
    moves = knights_distances(rows, columns)[tuple(knight), tuple(target)]
    return -1 if moves == inf else moves


def small_forest(rng):
    kinds = rng.choice(["F..", "FT.", "FTTTTT.", "FTTTTTTTTTT."])
    return (["".join(row) for row in small_grid(rng, kinds)],)


def find_each_trees_nearest_fire(forest):
    distance = all_distances(cells_of(forest, "FT"), share_a_side)
    fires, trees = cells_of(forest, "F"), cells_of(forest, "T")
    catches = [min((distance[fire, tree] for fire in fires), default=inf) for tree in trees]
    return -1 if inf in catches else max(catches, default=0)


def small_network(rng):
    n = rng.randint(2, 8)
    links = [rng.sample(range(1, n + 1), 2) for _ in range(rng.randint(0, n + 3))]
    return "".join(f"{a} {b}\n" for a, b in [(n, len(links)), *links])


def try_every_order_of_stations(text):
    (n, _), *links = (tuple(map(int, line.split())) for line in text.splitlines())
    links += [(b, a) for a, b in links]
    for count in range(n - 1):
        for between in permutations(range(2, n), count):
            if all(link in links for link in zip((1, *between), (*between, n), strict=True)):
                return f"{count + 2}\n{' '.join(map(str, (1, *between, n)))}\n"
    return "-1\n"


BRUTE_FORCES = {
    "tree-levels": (sort_nodes_by_their_paths, small_tree),
    "flood-fill": (paint_what_is_at_a_finite_distance, small_click),
    "maze-shortest-path": (measure_the_whole_maze, small_maze),
    "knight-moves": (measure_the_whole_board, small_board),
    "spreading-fire": (find_each_trees_nearest_fire, small_forest),
    "message-route": (try_every_order_of_stations, small_network),
}


@pytest.fixture
def package(slug, read_once):
    return read_once(CATALOGUE / slug)


@pytest.mark.parametrize("slug", BRUTE_FORCES)
def test_the_references_agree_with_a_brute_force(slug, package):
    brute_force, make = BRUTE_FORCES[slug]
    assert_references_agree(package, brute_force, small_inputs(make, count=200))


@pytest.mark.parametrize(
    ("slug", "given", "rule"),
    [
        ("tree-levels", [[0] * 2001], "at most 2000 nodes, not 2001"),
        ("tree-levels", [[1, None, -1001]], "holds -1001"),
        ("flood-fill", [[], 0, 0, 0], "1 to 50 rows, not 0"),
        ("flood-fill", [[[0] * 51], 0, 0, 0], "1 to 50 pixels, not 51"),
        ("flood-fill", [[[0, 0], [0]], 0, 0, 0], "image[1] has length 1"),
        ("flood-fill", [[[0, 10]], 0, 0, 0], "image[0][1] is 10"),
        ("flood-fill", [[[0, 0]], 1, 0, 0], "row is 1, but must be from 0 to 0"),
        ("flood-fill", [[[0, 0]], 0, -1, 0], "column is -1, but must be from 0 to 1"),
        ("flood-fill", [[[0, 0]], 0, 0, 10], "colour is 10"),
        ("maze-shortest-path", [["."] * 101], "1 to 100 rows, not 101"),
        ("maze-shortest-path", [[""]], "1 to 100 characters, not 0"),
        ("maze-shortest-path", [["SE", "."]], "maze[1] has length 1"),
        ("maze-shortest-path", [["S E"]], "maze[0] holds ' '"),
        ("maze-shortest-path", [["SES"]], "exactly one S, not 2"),
        ("maze-shortest-path", [["S."]], "exactly one E, not 0"),
        ("knight-moves", [0, 8, [0, 0], [0, 0]], "rows is 0"),
        ("knight-moves", [8, 251, [0, 0], [0, 0]], "columns is 251"),
        ("knight-moves", [8, 8, [0], [0, 0]], "knight must hold two numbers"),
        ("knight-moves", [2, 8, [0, 0], [2, 0]], "target is [2, 0], but must be on the board"),
        ("spreading-fire", [[]], "1 to 400 rows, not 0"),
        ("spreading-fire", [["T" * 401]], "1 to 400 characters, not 401"),
        ("spreading-fire", [["FT", "T"]], "forest[1] has length 1"),
        ("spreading-fire", [["FtT"]], "forest[0] holds 't'"),
        ("message-route", b"", "line 1 must hold two whole numbers"),
        ("message-route", b"1 0\n", "n is 1, but must be from 2 to 100000"),
        ("message-route", b"2 100001\n", "m is 100001, but must be from 0 to 100000"),
        ("message-route", b"3 2\n1 2\n", "m is 2, but the number of lines after the first is 1"),
        ("message-route", b"3 1\n1 2 3\n", "line 2 must hold two whole numbers"),
        ("message-route", b"3 1\n0 2\n", "line 2 joins 0 and 2, but stations are from 1 to 3"),
        ("message-route", b"3 1\n2 2\n", "line 2 joins station 2 to itself"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_an_input_that_breaks_a_constraint_is_told_which(package, given, rule):
    encoded = given if isinstance(given, bytes) else encode_lines(given)
    assert rule in find_invalid(package.task, [encoded])[0]


@pytest.mark.parametrize("slug", ["flood-fill", "knight-moves"])
def test_shrinking_keeps_the_rules(package):
    inputs = generate_inputs(package.task, 20, seed=2)[:8]
    with Rules(package.task) as rules:
        shrunk = [each for given in inputs for each in rules.shrink(given)]
        assert len(shrunk) > len(inputs)
        assert rules.keep_valid(shrunk) == shrunk


@pytest.mark.parametrize("slug", ["message-route"])
def test_a_network_may_be_typed_with_spare_spaces(package):
    assert find_invalid(package.task, [b" 3  2 \r\n1\t2\r\n2 3 \r\n\r\n"]) == {}


RING = CaseData(b"4 5\n1 2\n4 2\n1 3\n3 4\n2 3\n", b"3\n1 2 4\n")
CUT_OFF = CaseData(b"3 1\n1 2\n", b"-1\n")


@pytest.mark.parametrize("slug", ["message-route"])
@pytest.mark.parametrize(
    ("case", "output", "reason"),
    [
        (RING, b"3\n1 2 4\n", None),
        (RING, b"3 \r\n1 3 4 ", None),
        (CUT_OFF, b"-1\n", None),
        (RING, b"", "Nothing was printed."),
        (RING, b"3\n[1, 2, 4]\n", "Print only the count and the stations, or -1, not '[1,'."),
        (RING, b"\xff", "Print only the count and the stations, or -1, not '\ufffd'."),
        (RING, b"-1\n", "You print -1, but there is a route of 3 stations."),
        (RING, b"3\n", "After the count, print the stations of the route."),
        (RING, b"2\n1 2 4\n", "Your count is 2, but the number of stations is 3."),
        (RING, b"3\n4 2 1\n", "Your route runs from 4 to 1, not from 1 to 4."),
        (RING, b"2\n1 4\n", "Your route goes from 1 to 4, but no link joins them."),
        (RING, b"3\n1 9 4\n", "Your route goes from 1 to 9, but no link joins them."),
        (RING, b"4\n1 2 3 4\n", "Your route has 4 stations, but there is one of 3."),
        (CUT_OFF, b"-1\n1 2\n", "Print nothing after -1."),
        (CUT_OFF, b"2\n1 3\n", "No route leads from station 1 to station 3, so the answer is -1."),
    ],
)
def test_any_shortest_route_is_accepted_and_other_output_is_told_why(package, case, output, reason):
    with Rules(package.task) as rules:
        assert rules.validators.check(case, (), output) == reason
