"""Inputs and sources are laid out for reading, and say the same afterwards."""

from html import unescape

import pytest
from django.utils.html import strip_tags
from hypothesis import given, settings
from hypothesis import strategies as some

from judge.ui.rendering.code import numbered
from problems.styles import style_of
from problems.styles.values import encode_lines
from sandbox.languages.signature import FunctionSignature, Parameter

SIGNATURE = FunctionSignature(
    "f", (Parameter("grid", "long[][]"), Parameter("words", "string[][]")), "int"
)
STYLE = style_of(SIGNATURE)


def grids(cells):
    return some.lists(some.lists(cells, max_size=5), max_size=5)


@settings(derandomize=True, max_examples=100, deadline=None)
@given(grids(some.integers(-(2**63), 2**63 - 1)), grids(some.text(max_size=6)))
def test_a_laid_out_input_reads_back_as_the_same_input(grid, words):
    stored = encode_lines([grid, words])
    assert STYLE.read_input(STYLE.show_input(stored.decode())) == stored


def test_a_long_grid_gets_a_line_for_each_row_with_its_columns_lined_up():
    text = STYLE.show_input('[[1,-20,3,4],[5,6,7,8],[9,10,11,12]]\n[["é"]]\n')
    assert text.splitlines() == [
        "grid = [",
        "  [  1, -20,   3,   4],",
        "  [  5,   6,   7,   8],",
        "  [  9,  10,  11,  12]",
        "]",
        'words = [["é"]]',
    ]


@pytest.mark.parametrize(("text", "signature"), [("[[1,2… (cut short)", SIGNATURE), ("1\n", None)])
def test_other_text_is_left_alone(text, signature):
    assert style_of(signature).show_input(text) == text


@pytest.mark.parametrize("language", ["python", "java", "cpp", "javascript", "unknown"])
@pytest.mark.parametrize("repeats", [1, 1000], ids=["coloured", "too long to colour"])
def test_numbered_source_keeps_its_text_and_its_lines(language, repeats):
    source = '\n\n/* <b> &\n */ x = """a\n\tb"""\n' * repeats
    html = numbered(source.replace("\n", "\r\n"), language)
    assert unescape(strip_tags(html)) == source
    assert html.count('class="line"') == source.count("\n")
