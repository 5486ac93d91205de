"""Text is changed and shrunk by a layout that is inferred from the examples alone."""

from itertools import islice
from random import Random

import pytest

from problems.styles import style_of
from problems.styles.comparison import Comparison

STDIN = style_of(None)


def rows(text):
    return [list(map(int, line.split())) for line in text.splitlines()]


def as_list(text):
    [n], numbers = rows(text)
    assert n == len(numbers) > 0
    return numbers


def as_grid(text):
    head, *grid = text.splitlines()
    height, width = map(int, head.split())
    assert [len(row) for row in grid] == [width] * height
    assert set("".join(grid)) <= set(".#")
    return grid


def as_graph(text):
    (n, m), *links = rows(text)
    assert len(links) == m
    assert all(a != b and {a, b} <= set(range(1, n + 1)) for a, b in links)
    return links


def as_tree(text):
    [n], *links = rows(text)
    reached = {1}
    for _ in links:
        reached |= {end for link in links if reached & set(link) for end in link}
    assert len(links) == n - 1
    assert reached == set(range(1, n + 1))
    return [end for link in links for end in link]


def as_lists(text):
    [count], *rest = rows(text)
    assert len(rest) == 2 * count > 0
    assert [[len(each)] for each in rest[1::2]] == rest[::2]
    return rest[1::2]


def as_queries(text):
    (n, q), numbers, *queries = rows(text)
    assert (n, q) == (len(numbers), len(queries))
    assert all(1 <= low <= high <= n for low, high in queries)
    return [numbers[low - 1 : high] for low, high in queries]


def as_ordering(text):
    numbers = as_list(text)
    assert sorted(numbers) == list(range(1, len(numbers) + 1))
    return numbers


# A validator, a sample, what makes a solution fail, and the least input that does.
FORMATS = [
    (as_list, "5\n40 -7 900 12 3\n", lambda x: max(x) > 100, "1\n101\n"),
    (as_grid, "3 4\n....\n.##.\n#...\n", lambda x: "##" in " ".join(x), "1 2\n##\n"),
    (as_graph, "900 3\n1 70\n70 40\n40 900\n", lambda x: any(a > b for a, b in x), "2 1\n2 1\n"),
    (
        as_tree,
        "7\n1 2\n2 3\n3 4\n4 5\n4 6\n6 7\n",
        lambda x: max(map(x.count, x), default=0) > 2,
        "4\n1 2\n1 3\n1 4\n",
    ),
    (as_lists, "2\n3\n1 5 9\n4\n7 -7 2 8\n", lambda x: "-" in str(x), "1\n1\n-1\n"),
    (
        as_queries,
        "5 2\n10 20 30 0 50\n1 3\n4 5\n",
        lambda x: any(0 in each for each in x),
        "1 1\n0\n1 1\n",
    ),
    (as_lists, "2\n2\n1 5\n1\n5\n", lambda x: {*x[0]} & {*x[-1][: len(x) - 1]}, "2\n1\n0\n1\n0\n"),
    (as_ordering, "6\n1 2 6 3 4 5\n", lambda x: x != sorted(x), "2\n2 1\n"),
]


def valid(read, texts):
    for text in filter(None, texts):
        try:
            yield text, read(text.decode())
        except (AssertionError, ValueError):
            continue


@pytest.mark.parametrize(("read", "sample", "fails", "least"), FORMATS)
def test_a_sample_shrinks_with_its_counts_and_names_in_step(read, sample, fails, least):
    best = sample.encode()
    variations = STDIN.variations([best], [])
    while simpler := [
        text
        for text, value in valid(read, variations.simpler(best))
        if fails(value) and variations.complexity(text) < variations.complexity(best)
    ]:
        best = min(simpler, key=variations.complexity)
    assert best.decode() == least


@pytest.mark.parametrize(("read", "sample"), [each[:2] for each in FORMATS[:6]])
def test_many_changes_to_a_sample_are_valid_and_some_are_larger(read, sample):
    known = [sample.encode()]
    made = set(islice(STDIN.variations(known, []).changed(known, Random(1)), 80))
    good = [text for text, _ in valid(read, made)]
    assert len(good) > 25
    assert max(STDIN.measure(each).size for each in good) > STDIN.measure(known[0]).size


def test_any_bytes_can_be_varied():
    rng = Random(0)
    words = [b"0", b"1", b"2", b"3", b"-1", b"1.5", b"ab", b"\xff", b"\n", b"\n", b"9" * 30, b""]
    for _ in range(25):
        known = [b" ".join(rng.choices(words, k=rng.randrange(9))).replace(b" \n ", b"\n")]
        variations = STDIN.variations(known, ["n <= 1e3"])
        for text in [*variations.simpler(known[0]), *islice(variations.changed(known, rng), 15)]:
            assert text is None or STDIN.input_of(STDIN.parts_of(text)) == text


@pytest.mark.parametrize(
    ("output", "flags", "reason"),
    [
        (b"B 2.0\na  1\n", (), None),
        pytest.param(b"b 2.0" + b"\n \n" * 5000 + b"a 1", (), None, id="blank lines"),
        pytest.param(
            b"1\n" * 5000, (), "The output has far more lines than the answer.", id="flood"
        ),
        (b"a 1\n", (), "The output lacks the line “b 2.0”."),
        (b"a 1\nC\nb 2.0\n", (), "The line “C” is not in the answer."),
        (b"a 1\nb 2.0\na 1\n", (), "The output has 2 of the line “a 1”, not 1."),
        (b"b 2.001\n", ("float_tolerance", "0.1"), "The output lacks the line “a 1”."),
    ],
)
def test_an_answer_in_any_order_is_told_which_line_is_amiss(output, flags, reason):
    how = Comparison("any_order")
    assert STDIN.find_difference(b"", b"a 1\nb 2.0\n", output, how, flags) == reason
