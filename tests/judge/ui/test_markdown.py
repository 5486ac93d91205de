"""Statements: what is rendered, what is removed, and where the examples go."""

import re
from html import unescape
from html.parser import HTMLParser

import pytest

from judge.ui.rendering.markdown import render_line, render_markdown, render_statement


def elements_of(html):
    found = []
    parser = HTMLParser()
    parser.handle_starttag = lambda tag, attributes: found.append((tag, dict(attributes)))
    parser.feed(html)
    return found


def words_of(html):
    return unescape(re.sub("<[^>]*>", "", html)).strip()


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


@pytest.mark.parametrize(
    "text",
    [
        "It costs $5 and $10.",
        "From $5-$10.",
        "Either 5$/10$.",
        "Pay $1,000 or ($20) or US$3.",
        "Set $HOME and $PATH, then read $1 and $2.",
        "An unclosed $$ stays.",
        "Return a List<Integer> or a Map<K, V> or a vector<int>.",
        "If a<b and b>c, stop.",
        "A note[^1] that is not there.",
    ],
)
def test_what_only_looks_like_markup_is_shown_as_typed(text):
    html = render_markdown(text)
    assert (words_of(html), elements_of(html)) == (text, [("p", {})])


@pytest.mark.parametrize(
    "text", ["$5$", "$ n + 1 $", "2$n$", "$n$th", r"10$\times$10", "It is $5 for $n$.", "$a\n+b$"]
)
def test_one_formula_is_found(text):
    assert render_markdown(text).count("<math") == 1


@pytest.mark.parametrize(
    "text", ["> 5", "+", "-", "*", "1.", "2) b", "# 3", "---", "[a]: b", "~~~"]
)
def test_a_line_has_no_blocks(text):
    assert unescape(render_line(text)) == text


def test_footnotes_are_numbered_and_linked_both_ways():
    html = render_markdown("A[^x] b[^1] c[^x].\n\n[^1]: *One*.\n[^x]: $x$\n[^spare]: Unused.")
    assert words_of(html).startswith("A1 b2 c1.")
    assert re.search(r"<math.*<em>One</em>.*Unused", html, re.DOTALL)
    targets = {f"#{each['id']}" for _, each in elements_of(html) if "id" in each}
    links = {each["href"] for _, each in elements_of(html) if "href" in each}
    assert len(links) == 5
    assert links <= targets


def test_the_footnotes_of_two_texts_on_a_page_have_ids_of_their_own():
    first, second = (render_markdown(f"{word}[^1]\n\n[^1]: Note.") for word in ("A", "B"))
    assert set(re.findall(r'id="(.*?)"', first)).isdisjoint(re.findall(r'id="(.*?)"', second))


@pytest.mark.parametrize("ending", ["", "## Constraints"])
def test_a_statements_footnotes_come_after_its_examples(ending):
    before, after = render_statement(f"Story.[^1]\n\n[^1]: Note.\n\n{ending}")
    assert words_of(before) == "Story.1"
    assert "Note." in after
