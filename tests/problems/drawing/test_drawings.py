"""Each drawing shows what its input holds, within bounds, whatever that input is."""

import itertools
import json
import re
from xml.etree import ElementTree

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from problems.definition.drawing_settings import DrawingSettings
from problems.drawing.drawings import LONGEST_INPUT, draw
from problems.formats.kattis.reader import read_package
from problems.store.bundled import CATALOGUE
from problems.styles import style_of
from sandbox.languages.signature import FunctionSignature, Parameter

PLAIN = [[-1] * 4] * 4


def drawn(options, **arguments):
    """Each argument is its type and its value."""
    parameters = tuple(Parameter(name, kind) for name, (kind, _) in arguments.items())
    style, chosen = (
        style_of(FunctionSignature("f", parameters, "int")),
        DrawingSettings.model_validate(options),
    )
    chosen.check_against(style)
    return draw(chosen, style, "\n".join(json.dumps(value) for _, value in arguments.values()))


def parts(drawing, look):
    return [
        each
        for each in ElementTree.fromstring(drawing.svg).iter()
        if look in each.get("class", "").split()
    ]


def places(drawing, look):
    return {
        each.text: (float(each.get("x")), float(each.get("y"))) for each in parts(drawing, look)
    }


def description(drawing):
    return ElementTree.fromstring(drawing.svg).get("aria-label")


@pytest.fixture(scope="module")
def flagship_cases():
    return read_package(CATALOGUE / "snakes-and-ladders").cases


def test_a_board_has_its_numbers_its_snakes_and_ladders_and_a_best_route(flagship_cases):
    board = drawn("board", board=("int[][]", json.loads(flagship_cases[0].data.input)))
    at = places(board, "numeral")
    assert len(at) == 36
    assert at["1"][0] == at["12"][0] == at["36"][0] < at["6"][0] == at["7"][0]
    assert at["1"][1] > at["12"][1] > at["36"][1]
    assert [len(parts(board, look)) for look in ("ladder", "snake", "route")] == [2, 1, 4]
    assert " ".join(board.caption.split()).endswith("1 → 2 ↑ 15 → 17 ↓ 13 → 14 ↑ 35 → 36.")
    assert description(board).endswith("Ladders: 2 to 15, 14 to 35. Snakes: 17 to 13.")


def test_the_route_is_as_long_as_the_flagships_answer(flagship_cases):
    for case in flagship_cases:
        answer = int(case.data.answer)
        board = drawn("board", board=("int[][]", json.loads(case.data.input)))
        assert len(parts(board, "route")) == max(answer, 0), case.name
        assert board.caption.startswith("No route") == (answer == -1), case.name


def test_the_die_may_come_from_an_argument_and_the_route_may_be_left_out():
    for faces, rolls in ((2, 8), (10**9, 1), (0, 0)):
        board = drawn({"name": "board", "faces": "k"}, k=("int", faces), board=("int[][]", PLAIN))
        assert len(parts(board, "route")) == rolls
    assert drawn({"name": "board", "route": False}, board=("int[][]", PLAIN)).caption == ""


def test_a_track_is_the_same_from_cells_and_from_pairs():
    cells = drawn("track", jumps=("int[]", [-1, -1, 6, -1, -1, -1, -1, -1, 3, -1]))
    pairs = drawn({"name": "track", "last": "n"}, n=("int", 9), jumps=("int[][]", [[2, 6], [8, 3]]))
    assert cells == pairs
    assert cells.caption.startswith("A best route takes 2 rolls")


@pytest.mark.parametrize(("squares", "one", "other"), [(12, 1, 10), (30, 24, 29), (100, 90, 99)])
def test_the_arches_over_a_tracks_top_row_are_not_cut_off(squares, one, other):
    pairs = ("int[][]", [[one, other], [other, one]])
    track = drawn({"name": "track", "last": "n"}, n=("int", squares - 1), jumps=pairs)
    outlines = [each.get("d", "") for look in ("rails", "body") for each in parts(track, look)]
    assert min(float(height) for height in re.findall(r",([-\d.]+)", "".join(outlines))) > 2


def test_a_grid_is_the_same_from_strings_characters_and_standard_input():
    options = {"name": "grid", "cells": {"#": {"look": "wall", "means": "Wall"}, "a-f": "amber"}}
    strings = drawn(options, grid=("string[]", ["#c", ".#"]))
    assert strings == drawn(options, grid=("char[][]", [["#", "c"], [".", "#"]]))
    with_header = DrawingSettings.model_validate(options | {"header": ["rows", "columns"]})
    assert strings == draw(with_header, style_of(None), "2 2\r\n#c\r\n.#")
    looks = [each.get("class") for each in parts(strings, "tile")]
    assert looks == ["tile look-wall", "tile look-amber", "tile look-plain", "tile look-wall"]
    assert strings.legend == (("look-wall", "Wall"),)


def test_an_empty_grid_marks_its_start_and_goal():
    options = {"name": "grid", "rows": "n", "start": "knight", "goal": [-1, -1]}
    grid = drawn(options, n=("int", 8), knight=("int[]", [1, 2]))
    assert (len(parts(grid, "tile")), len(parts(grid, "ring"))) == (64, 2)
    assert [meaning for _, meaning in grid.legend] == ["Start (1, 2)", "Goal (7, 7)"]


@pytest.mark.parametrize(
    ("form", "value"),
    [
        ("edges", [[0, 1], [1, 2]]),
        ("adjacency", [[1], [0, 2], [1], []]),
        ("matrix", [[1, 1, 0, 0], [1, 1, 1, 0], [0, 1, 1, 0], [0, 0, 0, 1]]),
    ],
)
def test_a_graph_is_read_from_each_form(form, value):
    options = {"name": "graph", "form": form, "nodes": "n", "start": 0, "goal": 2}
    graph = drawn(options, n=("int", 4), graph=("int[][]", value))
    assert [len(parts(graph, look)) for look in ("node", "route", "edge")] == [4, 2, 0]
    assert graph.caption == "A best route takes 2 steps: 0 → 1 → 2."


def test_a_route_follows_directions_and_weights():
    options = {"name": "graph", "nodes": 3, "directed": True, "start": 0, "goal": -1}
    edges = ("int[][]", [[0, 2, 1], [0, 1, 0], [1, 2, 0]])
    assert drawn(options, edges=edges).caption == "A best route costs 0: 0 → 1 → 2."
    assert drawn(options | {"backward": True}, edges=edges).caption == "No route leads from 0 to 2."


def test_a_route_takes_the_cheapest_of_twin_edges():
    edges = ("int[][]", [[0, 1, 5], [1, 0, 2], [0, 1, 7], [1, 1, 0]])
    graph = drawn({"name": "graph", "start": 0, "goal": 1}, edges=edges)
    assert graph.caption == "A best route costs 2: 0 → 1."
    assert [len(parts(graph, look)) for look in ("route", "edge")] == [1, 3]


def test_a_chain_is_laid_out_in_order_and_the_same_each_time():
    order = [0, 5, 2, 7, 1, 4, 6, 3]
    edges = ("int[][]", list(itertools.pairwise(order)))
    # The same graph under two names, as a drawing is cached.
    graph, again = (drawn({"name": "graph", "nodes": 8}, **{name: edges}) for name in "ab")
    at = places(graph, "value")
    assert sorted(at, key=at.get) == [str(node) for node in order]
    assert graph == again


def test_words_are_joined_where_they_differ_by_a_letter():
    options = {"name": "graph", "form": "words", "start": "one", "goal": "two"}
    words = ("List<string>", ["cot", "dog", "cog", "mice"])
    graph = drawn(options, one=("string", "cat"), two=("string", "dog"), words=words)
    assert graph.caption.endswith("cat → cot → cog → dog.")


def test_the_nodes_of_a_dense_graph_do_not_overlap():
    edges = [[one, other] for one in range(15) for other in range(one)]
    at = [
        complex(*each)
        for each in places(drawn("graph", edges=("int[][]", edges)), "value").values()
    ]
    assert min(abs(one - other) for one in at for other in at if one is not other) > 34


def test_a_tree_keeps_left_and_right():
    at = places(drawn("tree", root=("TreeNode", [1, None, 2, 3])), "value")
    assert at["1"][0] < at["3"][0] < at["2"][0]
    assert at["1"][1] < at["2"][1] < at["3"][1]


@pytest.mark.parametrize(
    ("name", "kind", "value", "caption"),
    [
        ("board", "int[][]", [[-1] * 26] * 26, "1 to 625 squares"),
        ("board", "int[][]", [[-1, -1], [99, -1]], "from 1 to 99 leaves"),
        ("board", "int[][]", [[-1], [-1, -1]], "one length"),
        ("board", "int[][]", [[1] * 25] * 25, "too many to draw them all"),
        ("grid", "int[][]", [[1] * 90] * 80, "corner of 80 rows and 90 columns"),
        ("grid", "string[]", ["x" * LONGEST_INPUT], "more than 32,000 characters"),
        ("graph", "int[][]", [[node, node + 1] for node in range(40)], "at most 36 nodes"),
        ("tree", "TreeNode", list(range(4000)), "first 63 of 4,000 nodes"),
        ("tree", "TreeNode", [1, None] * 1000, "first 12 of 1,000 nodes"),
        ("tree", "TreeNode", [], "empty"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_large_or_odd_input_is_cut_or_refused_with_the_reason(name, kind, value, caption):
    drawing = drawn(name, given=(kind, value))
    assert caption in drawing.caption
    assert len(drawing.svg) < 250_000


def test_text_stays_text():
    graph = drawn("graph", edges=("string[][]", [['"><b>', "\0&"]]))
    assert set(places(graph, "value")) == {'"><b>', "\\x00&"}


NUMBERS = st.integers(-2, 9) | st.sampled_from([2**31 - 1, -(2**31)])
VALUES = {
    "int": NUMBERS,
    "int[]": st.lists(NUMBERS, max_size=14),
    "int[][]": st.lists(st.lists(NUMBERS, min_size=2, max_size=3), max_size=9),
    "int[][][]": st.lists(st.lists(st.lists(NUMBERS, max_size=3), max_size=3), max_size=4),
    "double[][]": st.lists(st.lists(st.floats(-1e308, 1e308), max_size=3), max_size=3),
    "string[]": st.lists(st.text(max_size=4), max_size=5),
    "bool[][]": st.lists(st.lists(st.booleans(), max_size=3), max_size=3),
    "TreeNode": st.lists(st.none() | NUMBERS, max_size=12),
}
ARGUMENT = st.one_of(*(st.tuples(st.just(kind), each) for kind, each in VALUES.items()))
OPTIONS = [
    {"name": "board", "faces": "b"},
    {"name": "track"},
    {"name": "track", "last": "b"},
    {"name": "grid"},
    {"name": "grid", "start": "b", "goal": ["b", -1]},
    {"name": "grid", "rows": "b"},
    {"name": "tree"},
    {"name": "list"},
    {"name": "matrix"},
    *(
        {"name": "graph", "form": form, "directed": directed, "start": "b", "goal": -1}
        for form in ("edges", "adjacency", "matrix", "words")
        for directed in (False, True)
    ),
]


@pytest.mark.parametrize("options", OPTIONS, ids=str)
@settings(derandomize=True, deadline=None, max_examples=30, database=None)
@given(first=ARGUMENT, second=st.tuples(st.just("int"), NUMBERS) | ARGUMENT)
def test_any_input_gives_a_well_formed_picture_or_a_reason(options, first, second):
    from_function = drawn(options | {"of": "a"}, a=first, b=second)
    text = f"{second[1]}\n{first[1]}".replace("],", "\n").translate(dict.fromkeys(b"[],", " "))
    from_stream = draw(
        DrawingSettings.model_validate(options | {"header": ["b"]}), style_of(None), text
    )
    for drawing in (from_function, from_stream):
        assert description(drawing) if drawing.svg else drawing.caption
