from dataclasses import replace

import pytest
from django.contrib.admin.models import LogEntry
from django.core.files.uploadedfile import SimpleUploadedFile

from problems.definition.package import Trap
from problems.models import Problem
from problems.store.loading import load_package
from problems.store.storing import store_package
from problems.styles import style_of
from problems.styles.declarations import parse_signature
from tests.support import addition
from tests.support.author import Author

FORMS = ["statement/", "settings/", "rules/", "case/?case=sample/1", "case/?case=secret/b-large"]
MINUS = "solution/?path=wrong_answer/minus.py"


@pytest.mark.parametrize("screen", [*FORMS, MINUS])
def test_saving_an_untouched_form_changes_nothing(author, screen):
    assert "Nothing was changed" in author.save(screen).text
    assert author.problem.revisions.count() == 1
    assert not LogEntry.objects.exists()


def test_an_edit_goes_to_a_copy_of_the_published_revision_and_into_the_history(author):
    author.save("settings/", time_seconds="2.5")
    plain = addition.package()
    task = replace(plain.task, limits=replace(plain.task.limits, time_seconds=2.5))
    assert author.package == replace(plain, task=task)
    assert load_package(author.problem.published_revision) == plain
    assert "Changed time limit." in author.get("history/").text


def test_discarding_the_draft_spares_one_that_has_just_changed(author, colleague):
    author.save("settings/", time_seconds="2")
    seen = author.get("discard/").context["seen"]
    colleague.save("settings/", memory_mb="64")
    assert "so it was kept" in author.post("discard/", seen=seen).text
    author.post("discard/", seen=author.get("discard/").context["seen"])
    assert author.package == addition.package()


def test_wording_reaches_learners_at_once_unless_it_is_held_back(author):
    author.save("statement/", title="Sum", topics="maths, , maths,bits")
    assert (author.problem.title, author.problem.topics) == ("Sum", ["maths", "bits"])
    assert author.problem.revisions.count() == 1
    author.save("statement/", statement="New", hold=True)
    author.save("statement/", statement="Newer")
    assert author.problem.statement == addition.package().statement
    author.run(kind="publish")
    assert (author.problem.statement, author.problem.published_revision.number) == ("Newer", 1)


def test_publishing_an_imported_draft_keeps_wording_that_was_edited_since(author):
    store_package(addition.package(title="Imported"), publish=False)
    author.save("statement/", title="Edited")
    author.run(kind="publish")
    assert author.problem.title == "Edited"


def test_an_uploaded_picture_is_shown_in_the_preview(author):
    author.save("statement/", picture=SimpleUploadedFile("My Board.PNG", b"picture"))
    preview = author.post("preview/", statement="![A board](my-board.png)")
    assert "/problems/add/pictures/my-board.png" in preview.text
    assert author.package.pictures == {"my-board.png": b"picture"}


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        (" long [] [] f ( List< int > a,char b ) ", "long[][] f(List<int> a, char b)"),
        ("public boolean f(List<Integer>a, String[] b) {", "bool f(List<int> a, string[] b)"),
        ("TreeNode f()", "TreeNode f()"),
    ],
)
def test_a_signature_is_read_as_people_type_it(typed, meant):
    assert style_of(parse_signature(typed)).declaration == meant


@pytest.mark.parametrize(
    ("signature", "cause"),
    [
        ("add(a, b)", "is not a type and a name"),
        ("int add(float a, int b)", "unknown type"),
        ("int add(int a, int 2b)", "is not a"),
        ("int add(int a)", "The case 1 does not fit"),
    ],
)
def test_a_signature_that_is_bad_or_breaks_the_cases_is_refused(author, signature, cause):
    assert cause in author.save("settings/", signature=signature, time_seconds="3").text
    assert author.package == addition.package()


def test_cases_follow_a_signature_that_they_fit(author):
    author.save("settings/", signature="double add(double x, long y)")
    assert author.package.cases[0].data.answer == b"3.0\n"


def test_rules_with_a_slip_are_saved_with_a_warning(author):
    assert "will not run as it is: line 2" in author.save("rules/", rules="\r\ndef f(:").text
    assert author.package.task.rules == "\ndef f(:"


def test_traps_follow_their_solutions(author):
    author.save(MINUS, name="subtracts")
    author.save("solution/?wrong", name="other", source=addition.WRONG, trap="minus")
    paths = ("wrong_answer/subtracts.py", "wrong_answer/other.py")
    assert author.package.traps == (Trap("minus", paths, "You subtract."),)
    refused = author.save("solution/?wrong", trap="minus", explanation="Other words.")
    assert "has another explanation" in refused.text
    author.save(f"solution/?path={paths[0]}", delete="")
    assert author.package.traps[0].solutions == paths[1:]
    author.save(f"solution/?path={paths[1]}", folder="accepted")
    assert author.package.traps == ()


def test_a_stdin_problem_is_held_to_the_validator_that_is_typed(author):
    author.client.post("/admin/problems/problem/add/", {"title": "Echo", "difficulty": "easy"})
    echo = Author(author.client, "echo")
    validator = "import sys\nsys.exit(42 if input().isdigit() else 43)\n"
    assert "needs an accepted Python solution, a case and a source of" in echo.get("change/").text
    assert 'name="challenge"' not in echo.get("harden/").text
    echo.save("rules/", **{"input_validators/validator.py/validator.py": validator})
    echo.save("solution/", source="print(input())")
    assert not echo.save("case/", input="seven").redirect_chain
    echo.save("case/", input="7", flags="float_tolerance 1e-3")
    echo.save("case/", input="8")
    assert [(case.data.answer, case.validator_flags) for case in echo.package.cases] == [
        (answer, ("float_tolerance", "1e-3")) for answer in (b"7\n", b"8\n")
    ]
    assert 'name="challenge"' in echo.get("harden/").text


def test_a_slug_that_is_taken_is_refused(author):
    values = {"title": "Add", "difficulty": "easy"}
    assert "already" in author.client.post("/admin/problems/problem/add/", values).text
    assert Problem.objects.count() == 1


def test_only_a_problem_that_was_never_published_can_be_deleted(author):
    assert author.post("delete/", post="yes").status_code == 403
    store_package(addition.package(slug="other"), publish=False)
    other = Author(author.client, "other")
    other.start(kind="verify")
    other.post("delete/", seen=other.seen("delete/"))
    assert [problem.slug for problem in Problem.objects.all()] == ["add"]
