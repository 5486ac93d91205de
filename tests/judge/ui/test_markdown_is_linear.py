"""What keeps rendering linear. `python -m benchmarks.rendering` measures that it is."""

import sys

import pytest

from benchmarks.rendering import TEXTS
from judge.ui.rendering.markdown import render_markdown
from judge.ui.rendering.nesting import DEEPEST, well_nested

TAGS = {"b", "div", "li", "p", "table", "td", "tr", "ul"}


def calls_to_render(text):
    count = 0

    def note(*_):
        nonlocal count
        count += 1

    sys.setprofile(note)
    try:
        render_markdown.__wrapped__(text)
    finally:
        sys.setprofile(None)
    return count


@pytest.mark.parametrize(
    "name",
    ["unclosed $$ lines", "$$ in list items", "lazy quotation", "unclosed reference", "footnotes"],
)
def test_twice_the_text_takes_about_twice_the_calls(name):
    short, long = (calls_to_render(TEXTS[name](size)) for size in (1000, 2000))
    assert long < 2.5 * short


def test_the_cleaner_is_given_a_bounded_depth_and_all_the_text():
    assert well_nested("<div>" * 5000 + "a", TAGS) == "<div>" * DEEPEST + "a" + "</div>" * DEEPEST
    assert render_markdown("<div>" * 5000).count("<div>") == DEEPEST


@pytest.mark.parametrize(
    ("typed", "written"),
    [
        ("<b>a<p>b</b>c", "<b>a</b><p>bc</p>"),
        ("<table>a<tr><td>b", "<table><td>a</td><tr><td>b</td></tr></table>"),
        ("<ul><li>a<li>b</ul></div>", "<ul><li>a</li><li>b</li></ul>"),
    ],
)
def test_the_cleaner_is_given_nothing_to_repair(typed, written):
    assert well_nested(typed, TAGS) == written


@pytest.mark.parametrize("name", ["nested quotations", "nested lists", "short rows"])
def test_what_is_too_intricate_is_shown_whole_and_says_so(name):
    html = render_markdown(TEXTS[name](9000) + "The end")
    assert "Shown as typed" in html
    assert "The end" in html


def test_macros_work_but_cannot_multiply():
    assert "<mi>x</mi><mi>x</mi>" in render_markdown(r"$\newcommand{\a}[1]{#1#1}\a{x}$")
    doubling = r"\newcommand{\a}[1]{#1#1}" + r"\a{" * 14 + "x" + "}" * 14
    assert render_markdown(f"${doubling}$") == f"<p><span><code>{doubling}</code></span></p>\n"
