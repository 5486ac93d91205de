import html
import re
from dataclasses import replace

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from problems.formats.kattis.reader import read_package
from problems.formats.kattis.writer import write_package
from problems.styles import style_of
from problems.styles.declarations import parse_signature
from tests.support.author import Author
from tests.support.shapes import COUNTER, ROTATE, SHAPES

NEW = "/admin/problems/problem/add/"


def words(reply):
    return " ".join(html.unescape(re.sub("<[^>]*>", "", reply.text)).split())


def create(author, signature):
    typed = signature.replace("\n", "\r\n")
    author.client.post(NEW, {"title": "New", "difficulty": "easy", "signature": typed})
    return Author(author.client, "new")


def with_a_case(author, shape):
    author = create(author, shape.signature)
    author.save("case/", input=shape.given, answer=shape.answer, hint="Look again.")
    return author


def data(author):
    return [(case.data.input, case.data.answer) for case in author.package.cases]


def test_each_example_in_the_help_is_a_signature(author):
    examples = list(map(html.unescape, re.findall("<pre>([^<]*)", author.client.get(NEW).text)))
    assert len(examples) == 8
    assert [style_of(parse_signature(each)).declaration for each in examples] == examples


@pytest.mark.slow
@pytest.mark.parametrize("shape", SHAPES.values(), ids=SHAPES)
def test_each_shape_is_published_from_the_forms_and_survives_export(author, shape, tmp_path):
    author = with_a_case(author, shape)
    author.save("settings/", comparison=shape.comparison)
    author.save("statement/", statement="Do it.\n")
    author.save("solution/", source=shape.source)
    for screen in ("settings/", "case/?case=sample/case-1"):
        assert "Nothing was changed" in author.save(screen).text
    published = author.run(kind="publish")
    assert published.summary.startswith("Published revision 1"), published.notes
    assert data(author) == [shape.data]
    assert author.package.task == shape.task

    write_package(author.package, tmp_path / "new")
    assert replace(read_package(tmp_path / "new"), warnings=()) == author.package


def test_the_screens_speak_of_a_class_s_calls(author):
    author = with_a_case(author, COUNTER)
    assert "Counter(1); add(2); total()" in words(author.get("cases/"))
    assert author.open("case/?case=sample/case-1").values["input"].startswith("Counter(1)\r\nadd")
    assert "2 add(2) 3 total() 3" in words(author.get("case/?case=sample/case-1"))
    example = 'calls = ["Counter", "add"] arguments = [[start], [amount]] return (calls, arguments)'
    assert example in words(author.get("rules/"))
    for screen in ("case/", "upload/"):
        assert "Give a call on each line: Counter(start)" in words(author.get(screen))
        assert "a result for each call" in words(author.get(screen))


def test_the_rules_examples_are_python_whatever_the_parameters_are_named(author):
    page = words(create(author, "int span(int from, int to)").get("rules/"))
    assert "def validate(from_, to):" in page


def test_a_typed_answer_that_does_not_fit_the_calls_is_refused(author):
    author = create(author, COUNTER.signature)
    reply = author.save("case/", input=COUNTER.given, answer="[null, null, true]")
    assert "Not saved: answer: call 3, total(): expected an int" in words(reply)
    assert data(author) == []


def test_an_upload_with_too_few_results_adds_nothing(author):
    author = create(author, COUNTER.signature)
    rows = b"calls,expected\nCounter(1),null\nCounter(1) total(),[1]\n"
    failed = author.run("upload/", file=SimpleUploadedFile("calls.csv", rows))
    assert failed.summary.startswith("calls.csv, row 3: answer: 1 result for 2 calls")
    assert data(author) == []


@pytest.mark.slow
@pytest.mark.parametrize(
    ("shape", "source", "reason"),
    [
        (COUNTER, COUNTER.source.replace("+=", "="), "Call 3, total(), returned 2, but 3 was"),
        (ROTATE, ROTATE.source.replace("[:] =", " ="), "matrix is as it was before the call."),
    ],
)
def test_the_form_and_verify_say_where_the_reference_departs(author, shape, source, reason):
    author = create(author, shape.signature)
    author.save("solution/", source=source)
    assert reason in words(author.save("case/", input=shape.given, answer=shape.answer))
    assert reason in words(author.page_of(author.run(kind="verify")))


def test_cases_follow_a_class_and_a_method_that_are_renamed(author):
    author = with_a_case(author, COUNTER)
    author.save("solution/", source=COUNTER.source)
    renamed = COUNTER.signature.replace("Counter", "Tally").replace("total", "sum")
    page = words(author.save("settings/", signature=renamed))
    assert "Rewrote 1 case to fit" in page
    assert "The solutions were written for the old signature" in page
    assert data(author) == [(b'["Tally","add","sum"]\n[[1],[2],[]]\n', COUNTER.data[1])]
    assert author.package.cases[0].hint == "Look again."


@pytest.mark.parametrize(
    ("shape", "signature", "cause"),
    [
        (COUNTER, COUNTER.signature.replace("int total", "void total"), "call 3, total()"),
        (COUNTER, COUNTER.signature.replace("int total", "bool isOdd"), '"total" is not a method'),
        (COUNTER, ROTATE.signature, "matrix: expected a list"),
        (ROTATE, COUNTER.signature, "arguments is missing"),
        (ROTATE, "int trace(int[][] matrix)", "Its input fits."),
    ],
)
def test_a_change_of_shape_that_would_lose_a_case_is_refused(author, shape, signature, cause):
    author = with_a_case(author, shape)
    before = author.package
    page = words(author.save("settings/", signature=signature))
    assert "The case case-1 does not fit" in page
    assert cause in page
    assert author.package == before


def test_a_class_that_is_turned_into_a_program_and_back_keeps_its_cases_and_rules(author):
    author = with_a_case(author, COUNTER)
    author.save("rules/", rules="def validate(calls, arguments): pass\n")
    before = author.package
    assert "written for the old signature. Look" in words(
        author.save("settings/", signature=" \r\n")
    )
    author.save("case/?case=sample/case-1", flags="case_sensitive")
    page = words(author.save("settings/", signature=COUNTER.signature))
    assert "no longer have flags, such as “case_sensitive”" in page
    assert author.package == before


def test_a_revision_shows_its_signature_as_it_was_typed(author):
    revision = create(author, COUNTER.signature).problem.revisions.get()
    page = author.client.get(f"/admin/problems/revision/{revision.id}/change/")
    assert COUNTER.signature in page.text
