"""What is past a limit is refused before it is built in memory."""

import tracemalloc

import pytest
import yaml

from problems.definition.package import LONGEST_MARKDOWN, PackageError
from problems.errors import InvalidInputError
from problems.formats import tables
from problems.formats.cases import read_cases
from problems.formats.kattis import documents
from problems.formats.kattis.documents import parse_mapping
from problems.styles import style_of
from problems.styles.typed_text import MOST_VALUES
from tests.problems.formats.building import STDIN
from tests.problems.formats.test_uploads import PAIR, upload

LONG = "a" * (LONGEST_MARKDOWN + 1)


def refusal_within(times, size, read):
    """The message, provided that refusing took at most `times` the input's size in memory."""
    tracemalloc.start()
    try:
        with pytest.raises((PackageError, InvalidInputError)) as error:
            read()
        assert tracemalloc.get_traced_memory()[1] < times * size
    finally:
        tracemalloc.stop()
    return str(error.value)


def test_a_typed_input_s_values_are_counted():
    text = "1 [" + "[]," * (MOST_VALUES // 2) + "0]"
    message = refusal_within(1, len(text), lambda: style_of(PAIR.signature).read_input(text))
    assert "more than 10,000,000 commas and brackets" in message


@pytest.mark.parametrize(
    ("name", "start", "piece", "count", "message"),
    [
        ("a.json", b"[", b"[],", 5_000_001, "more than 10,000,000 commas and brackets"),
        ("a.json", b"", b"1 ", 2_000_000, "more than 10,000 cases"),
        ("a.csv", b"n,items\n", b"ab,", 300_000, "more than 200,000 cells"),
        ("a.csv", b"n,items", b"\n", 300_000, "more than 200,000 cells"),
    ],
)
def test_an_upload_s_items_are_counted(monkeypatch, name, start, piece, count, message):
    monkeypatch.setattr(tables, "_MOST_CELLS", 200_000)
    content = start + piece * count
    assert message in refusal_within(12, len(content), lambda: read_cases(name, content, PAIR))


def test_objects_are_counted_as_they_are_read():
    with pytest.raises(PackageError, match="more than 300,000 objects and keys"):
        upload("a.json", "[" + "{}," * 300_001 + "this is never reached")


def test_commas_inside_cells_are_not_cells(monkeypatch):
    monkeypatch.setattr(tables, "_MOST_CELLS", 20)
    items = str([1] * 100)
    for table in (f'n,items\n1,"{items}"', f"n;items\n1;{items}"):
        assert len(upload("a.csv", table)) == 1


@pytest.mark.slow
def test_a_zip_s_cases_are_counted_before_any_is_read():
    with pytest.raises(PackageError, match="more than 10,000 cases"):
        upload("a.zip", {f"{number}.in": "not an input" for number in range(10_001)})


def test_yaml_is_counted_as_it_is_scanned(monkeypatch):
    monkeypatch.setattr(documents, "_MOST_VALUES", 100)
    with pytest.raises(PackageError, match="holds more than"):
        parse_mapping("a:\n" + "- 0\n" * 200 + "\tthis is never reached", "a.yaml")


def test_aliases_cannot_multiply_a_text():
    text = yaml.safe_dump({"a": [["b" * 10_000]] * 500})
    with pytest.raises(PackageError, match="its aliases come to more than"):
        parse_mapping(text, "a.yaml")


@pytest.mark.parametrize(
    "files",
    [
        {"statement/problem.en.md": LONG},
        {"statement/problem.en.md": None, "statement/problem.en.tex": LONG},
        {"data/sample/1.desc": LONG},
    ],
)
def test_markdown_has_one_limit(refusal, files):
    assert f"than {LONGEST_MARKDOWN:,} characters" in refusal(STDIN | files)


def test_an_uploaded_description_has_that_limit_too():
    with pytest.raises(PackageError, match="row 2: description: is longer than"):
        upload("a.csv", f"input,description\n1 [],{LONG}")
