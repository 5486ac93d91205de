"""Statements: what is rendered, what is removed, and where the examples go."""

import re
from html.parser import HTMLParser

import pytest

from judge.pages.rendering.markdown import render_markdown, render_statement


def elements_of(html):
    found = []
    parser = HTMLParser()
    parser.handle_starttag = lambda tag, attributes: found.append((tag, dict(attributes)))
    parser.feed(html)
    return found


def test_maths_becomes_mathml_inline_and_displayed():
    html = render_markdown("So $n^2 \\le 400$ and\n\n$$\\frac{a}{b}$$")
    assert "<msup><mi>n</mi><mn>2</mn></msup><mo>≤</mo>" in html
    displays = [attributes["display"] for tag, attributes in elements_of(html) if tag == "math"]
    assert displays == ["inline", "block"]


def test_broken_maths_is_shown_as_written():
    assert "<code>a&lt;b^</code>" in render_markdown("$a<b^$")


def test_a_dollar_in_code_or_escaped_is_no_maths():
    assert render_markdown("`$a$` costs \\$5 or \\$6") == "<p><code>$a$</code> costs $5 or $6</p>\n"


@pytest.mark.parametrize(
    "text",
    [
        "<script>alert(1)</script>",
        "$\\text{<script>alert(1)</script>}$",
        "$\\text{<img/src=x/onerror=alert(1)>}$",
        "$\\href{javascript:alert(1)}{x}$",
        "$\\style{color:red}{x}$",
        '<a href="javascript:alert(1)" onclick="alert(1)" style="color:red" id="source">x</a>',
        '<img src="https://example.com/a.png"> ![a](//example.com/a.png)',
        '<iframe src="https://example.com"></iframe><link rel=stylesheet href=//example.com>',
        "<style>p { color: red }</style><form action=/x><input name=a></form>",
        "| a |\n| --: |\n| 1 |",
    ],
)
def test_nothing_is_left_that_runs_styles_or_fetches(text):
    for tag, attributes in elements_of(render_markdown(text)):
        assert tag not in {"script", "img", "iframe", "link", "style", "form", "input"}
        assert set(attributes) <= {"align", "class", "display", "rel"}


def test_an_image_becomes_a_link_with_its_words():
    html = render_markdown("![The board](https://example.com/a.png)")
    assert 'href="https://example.com/a.png"' in html
    assert ">The board</a>" in html


def test_code_is_coloured_and_columns_stay_aligned():
    assert '<span class="k">return</span>' in render_markdown("```python\nreturn 1\n```")
    assert '<td align="right">' in render_markdown("| a |\n| --: |\n| 1 |")


@pytest.mark.parametrize("heading", ["## Constraints", "### constraints:", "Constraints\r\n---"])
def test_the_statement_is_divided_at_its_constraints(heading):
    before, after = render_statement(f"Story.\n\n{heading}\n\n- Small.")
    assert before == "<p>Story.</p>\n"
    assert after.startswith("<h")
    assert "Small." in after


@pytest.mark.parametrize("text", ["Story.", "```\n## Constraints\n```", "> ## Constraints"])
def test_with_no_such_section_the_examples_come_last(text):
    assert render_statement(text) == (render_markdown(text), "")


def test_a_negated_sign_is_one_sign():
    assert re.findall("<mo>(.)</mo>", render_markdown(r"$a \not= b \not < c$")) == ["≠", "≮"]


def test_punctuation_stays_on_the_line_of_its_formula():
    html = render_markdown("Up to $n$). Then $m$ more.")
    assert html.count('<span class="unbroken">') == 1
    assert "</math></span>).</span> Then" in html
