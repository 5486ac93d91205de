"""Classes, changes in place and named nodes, on the pages and routes that a learner sees."""

import html
import re

import pytest
import yaml

from problems.definition.solution import Solution
from problems.grading.grader import grade
from problems.store.storing import store_package
from submissions.judging.grading_work import finished_columns
from submissions.models import Judging, Submission
from submissions.progress.hints import give_up
from tests.support import tally

pytestmark = pytest.mark.django_db

ADDRESSES = ["/submissions/{}/", "/api/v1/submissions/{}"]
FLIP = "void flip(int[][] matrix)"
FLIPS = "class Solution:\n    def flip(self, matrix):\n        matrix.reverse()\n"
CYCLE = "ListNode start(ListNode head, int pos cycle of head) node of head"


def words(markup):
    return " ".join(html.unescape(re.sub(r"<[^>]*>", "", markup)).split())


def rows(page):
    """Of the page's last table of calls, with the heading first."""
    table = page.rpartition('<div class="calls">')[2].partition("</table>")[0]
    return [
        [words(cell) for cell in re.findall(r"<t[hd]\b.*?</t[hd]>", row)]
        for row in table.split("<tr")[1:]
    ]


def one_example(declaration, given, answer, source="pass", **study):
    example = tally.case(declaration, "1", given, answer, is_sample=True)
    return tally.shaped("shaped", declaration, [example], source, **study)


@pytest.fixture
def submit(member, learner):
    """Grades a source as a worker does, and gives the submission's page and its JSON."""

    def judge(package, source):
        problem = store_package(package, publish=True)
        result = grade(package.task, package.cases, Solution("python", source))
        submission = Submission.objects.create(
            user=learner, problem=problem, language="python", source=source
        )
        Judging.objects.create(
            submission=submission,
            revision=problem.published_revision,
            total=result.total,
            **finished_columns(result),
        )
        return [member.get(each.format(submission.pk)) for each in ADDRESSES]

    return judge


def test_a_classs_example_is_a_table_and_the_run_box_has_a_call_on_each_line(client):
    store_package(tally.package(), publish=True)
    page = client.get("/problems/tally/").text
    assert rows(page) == [
        ["#Number", "Call", "Result"],
        ["1", "Tally(1)", ""],
        ["2", "add(2)", ""],
        ["3", "total()", "3"],
    ]
    assert f"\n{tally.EXAMPLE}</textarea>" in page
    assert "a call on each line: Tally(start), then any of add(amount), total()" in words(page)


def test_an_editorials_example_is_a_table_and_goes_to_the_run_box_as_calls(member, learner):
    give_up(learner.pk, store_package(tally.package(), publish=True).pk)
    page = member.get("/problems/tally/study/editorial/").text
    assert rows(page)[2:] == [["2", "add(-7)", ""], ["3", "total()", "-2"]]
    assert 'data-try-input="Tally(5)\nadd(-7)\ntotal()"' in page


@pytest.mark.slow
def test_a_long_open_case_shows_the_wrong_call_though_its_texts_are_cut_before_it(submit):
    long = tally.adding([1] * 3000 + [-5] + [1] * 50, full_feedback=True)
    page, reply = submit(tally.package(long), tally.IGNORES_NEGATIVES)
    [detail] = reply.json()["details"]
    assert all(detail[key].endswith("(cut short)") for key in ("input", "expected", "actual"))
    assert detail["call_table"]["total"] == 6103
    assert "Call 6003, total(), returned 3000, but 2995 was expected." in page.text
    table = rows(page.text)
    assert table[:3] == [
        ["#Number", "Call", "Expected", "Yours"],
        ["1", "Tally(0)", "", ""],
        ["", "5,993 more calls"],
    ]
    assert table[10:12] == [["6002", "add(-5)", "", ""], ["Wrong: 6003", "total()", "2995", "3000"]]
    assert table[-1] == ["", "98 more calls"]


def test_the_call_that_raised_is_marked(submit):
    long = tally.adding([1] * 100 + [-5], full_feedback=True)
    page = submit(tally.package(long), tally.REFUSES_NEGATIVES)[0].text
    assert "In call 202, add(-5):" in page
    assert [row for row in rows(page) if "Wrong" in row[0]] == [["Wrong: 202", "add(-5)", ""]]
    assert "Your code stopped in call 202" in page


def test_no_call_is_accused_where_the_problems_own_check_decides(submit):
    rules = "def check(arguments, expected, actual):\n    raise ValueError('Never right.')\n"
    page = submit(tally.package(rules=rules), tally.RIGHT.replace("+=", "-="))[0].text
    assert "Never right." in page
    assert rows(page)[-1] == ["3", "total()", "3", "-1"]


@pytest.mark.parametrize("source", [tally.IGNORES_NEGATIVES, tally.REFUSES_NEGATIVES], ids=len)
def test_nothing_of_a_hidden_cases_calls_is_shown(submit, source):
    for reply in submit(tally.package(tally.adding([918273645, -1])), source):
        assert "hidden case 2" in reply.text
        assert not re.search(r"91827364|add\(-1\)|call \d|call_table", reply.text, re.IGNORECASE)


def test_text_in_a_call_stays_text(client):
    package = one_example(
        "class Echo { string say(string x); }", "Echo() say('<i>')", "[null,'<u>']"
    )
    store_package(package, publish=True)
    assert rows(client.get("/problems/shaped/").text)[-1] == ["2", 'say("<i>")', '"<u>"']


def test_an_answer_in_place_is_named_and_drawn(client, submit):
    package = one_example(FLIP, "[[1,2],[3,4]]", "[[3,4],[1,2]]", FLIPS, drawing="matrix")
    page = words(submit(package, FLIPS.replace("matrix.", "matrix[0]."))[0].text)
    assert "Your answer [[2, 1], [3, 4]] Expected [[3, 4], [1, 2]]" in page
    assert "Each answer is matrix after the call." in page
    statement = client.get("/problems/shaped/").text
    assert "Output: matrix after the call" in words(statement)
    assert "After the call: 3 4; 1 2." in statement


def test_a_copy_is_laid_out_as_its_original_is(client):
    package = one_example("GraphNode clone(GraphNode node)", "[[2],[1]]", "[[2],[1]]")
    store_package(package, publish=True)
    page = words(client.get("/problems/shaped/").text)
    assert "the neighbours of each node of the copy[[2], [1]]" in page


def test_an_example_says_how_it_names_nodes(client):
    store_package(one_example(CYCLE, "[4,5,6]\n1", "1", drawing="list"), publish=True)
    page = words(client.get("/problems/shaped/").text)
    assert "Output: the position, from 0, of the node returned" in page
    assert "The last node links back to position 1. The answer is at position 1" in page


@pytest.mark.parametrize(
    ("declaration", "given", "answer", "keys"),
    [
        ("int f(int a)", "1", "1", "{name: f, parameters: [{name: a, type: int}], returns: int}"),
        (
            "void f(int[] a)",
            "[]",
            "[]",
            "{name: f, parameters: [{name: a, type: 'int[]'}], returns: void, result: a}",
        ),
        (
            CYCLE,
            "[1]\n0",
            "0",
            "{name: start, returns: ListNode, node_of: head, parameters: "
            "[{name: head, type: ListNode}, {name: pos, type: int, cycle_of: head}]}",
        ),
        (
            "class Box { Box(int size); int get(); }",
            "Box(1)",
            "[null]",
            "{class: Box, constructor: [{name: size, type: int}], "
            "methods: [{name: get, parameters: [], returns: int}]}",
        ),
    ],
    ids=["function", "in place", "cycle", "class"],
)
def test_the_api_gives_a_signature_as_practice_yaml_has_it(
    client, declaration, given, answer, keys
):
    store_package(one_example(declaration, given, answer), publish=True)
    signature = client.get("/api/v1/problems/shaped").json()["signature"]
    assert signature == yaml.safe_load(keys)
    schemas = client.get("/api/v1/openapi.json").json()["components"]["schemas"]
    schema = schemas["ClassSignature" if "class" in signature else "FunctionSignature"]
    assert set(schema["required"]) <= set(signature) <= set(schema["properties"])
