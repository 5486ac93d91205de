"""No bundled paragraph is wrapped so that a line starts a list, a quotation or a heading."""

import yaml
from markdown_it import MarkdownIt

from problems.store.bundled import CATALOGUE

PARSER = MarkdownIt("commonmark").disable("inline")


def texts_of(path):
    text = path.read_text()
    if path.suffix == ".md":
        return [text]
    events = yaml.parse(text, yaml.CSafeLoader)
    return [
        each.value for each in events if isinstance(each, yaml.ScalarEvent) and each.style == "|"
    ]


def interruptions(text):
    tokens = PARSER.parse(text)
    for opening, following in zip(tokens, tokens[3:], strict=False):
        is_next = following.map and opening.map and following.map[0] == opening.map[1]
        if opening.type == "paragraph_open" and is_next and following.level == opening.level:
            yield text.splitlines()[following.map[0]]


def test_no_line_cuts_its_paragraph_short():
    assert list(interruptions("Reached from\n1. Reversed.")) == ["1. Reversed."]
    paths = [*CATALOGUE.glob("*/*.yaml"), *CATALOGUE.glob("*/statement/*.md")]
    assert paths
    assert [line for path in paths for text in texts_of(path) for line in interruptions(text)] == []
