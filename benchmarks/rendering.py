"""Whether rendering Markdown is linear: `python -m benchmarks.rendering [NAME...]`.

Each awkward text is rendered at the size limit and at a quarter of it. A linear renderer takes 4
times the processor time for the longer one, and a quadratic one 16 times.
"""

import sys
import time
from collections.abc import Callable

from judge.ui.rendering.markdown import render_markdown
from problems.definition.package import LONGEST_MARKDOWN
from problems.lessons.lesson_text import read_lesson

Maker = Callable[[int], str]


def repeated(piece: str, before: str = "", after: str = "") -> Maker:
    return lambda size: before + piece * ((size - len(before + after)) // len(piece)) + after


def halves(first: str, second: str) -> Maker:
    return lambda size: repeated(first)(size // 2) + repeated(second)(size // 2)


def numbered(pattern: str) -> Maker:
    return lambda size: "".join(pattern.format(n) for n in range(size // 4))[:size]


ORDINARY = "Take *one* step of $n^2$, as in `f(x)` or [this](https://example.com).\n\n- So.\n\n"
TEXTS: dict[str, Maker] = {
    "ordinary": repeated(ORDINARY),
    "unclosed $$ lines": repeated("$$a\n\n"),
    "unclosed $$ in a line": repeated("$$a $ "),
    "one $$, many lines": repeated("a\n\n", "$$\n"),
    "$$ in list items": repeated("- $$a\n"),
    "prices": repeated("$5 and "),
    "escaped dollars": repeated("\\$", "$"),
    "long formulas": repeated("$" + "{a}" * 1600 + "$ "),
    "nested formulas": repeated("$" + "\\sqrt{" * 100 + "a" + "}" * 100 + "$ "),
    "macros": repeated("$\\def\\a#1{#1#1}" + "\\a{" * 30 + "x" + "}" * 30 + "$ "),
    "matrices": repeated("$\\begin{matrix}" + "a&" * 1000 + "\\\\" * 1000 + "\\end{matrix}$ "),
    "nested div": repeated("<div>"),
    "nested b": repeated("<b>x"),
    "misnested tags": halves("<b><p>", "</i>"),
    "strays in a table": repeated("x<br>", "<table>"),
    "unclosed tags": repeated("<a b='"),
    "unclosed tags in a line": repeated("<a b ", "x "),
    "unclosed comments": repeated("<!--", "x "),
    "unclosed instructions": repeated("<?", "x "),
    "unclosed declarations": repeated("<!a", "x "),
    "unclosed CDATA": repeated("<![CDATA[", "x "),
    "attributes": lambda size: f"<div {numbered('a{}=1 ')(size - 6)}>",
    "entities": repeated("&a"),
    "brackets": repeated("["),
    "nested brackets": halves("[", "]"),
    "unclosed links": repeated("[a]("),
    "unclosed titles": repeated('[a](b "'),
    "unclosed addresses": repeated("[a](<b"),
    "images": repeated("![["),
    "angle brackets": repeated("<", "x"),
    "emphasis": repeated("*a _b "),
    "nested emphasis": halves("*a **b ", "c** d* "),
    "strikethrough": repeated("~~a "),
    "backticks": lambda size: "".join("`" * n + "a" for n in range(1, 700))[:size],
    "marks": repeated("a-"),
    "spaces": repeated(" ", "a", "b\nc"),
    "nested quotations": repeated(">"),
    "lazy quotation": repeated("> a\nb\n"),
    "nested lists": repeated("- "),
    "list": repeated("- a\n"),
    "references": numbered("[{}]: a\n"),
    "unclosed reference": repeated("a\n", "["),
    "unclosed reference title": repeated("a\n", '[a]: b "'),
    "long reference, often used": lambda size: repeated("[a]", f"[a]: {'b' * (size // 2)}\n\n")(
        size
    ),
    "short rows": lambda size: repeated("a\n", "|a" * 2000 + "\n" + "|-" * 2000 + "\n")(size),
    "footnotes": numbered("a[^{0}]\n\n[^{0}]: b\n\n"),
    "one footnote, often used": repeated("[^a]", "[^a]: b\n\n"),
    "unclosed footnotes": repeated("[^"),
    "nested footnotes": repeated("[^a]: "),
    "code": repeated("```java\n" + "a " * 1900 + "\n```\n"),
    "lesson notes": numbered("a[^{0}]\n:::\n[^{0}]: b\n:::\n"),
    "lesson markers": repeated(":::\n"),
    "lesson choices": repeated(" ", "::: question a\n- [", "\n:::"),
}


def seconds(text: str) -> float:
    """The least of two tries, as a lesson's text, which is read before it is rendered."""
    times = []
    for _ in range(2):
        started = time.process_time()
        read_lesson.__wrapped__(text)
        render_markdown.__wrapped__(text)
        times.append(time.process_time() - started)
    return min(times)


def main() -> None:
    print(f"{'Text':<28} {'Seconds':>8} {'Growth':>7}")
    for name in sys.argv[1:] or TEXTS:
        short, long = (seconds(TEXTS[name](LONGEST_MARKDOWN // part)) for part in (4, 1))
        print(f"{name:<28} {long:>8.2f} {long / short:>7.1f}", flush=True)


if __name__ == "__main__":
    main()
