import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from problems.store.storing import store_package
from tests.support import addition
from tests.support.author import Author, finish
from tests.support.background import work_off
from tests.support.open_page import OpenPage

SMALL = "case/?case=secret/c-small"
SUM = "solution/?path=accepted/sum.py"
REWRITTEN = addition.solution("return b + a")


def test_a_solution_that_was_just_rewritten_is_not_deleted(author, colleague):
    mine = author.open(SUM)
    colleague.save(SUM, source=REWRITTEN)
    assert "Not deleted" in mine.save(delete="").text
    assert author.package.reference.source == REWRITTEN
    assert "b + a" in mine.values["source"]
    mine.save(delete="")
    assert author.package.reference is None


@pytest.mark.parametrize("how", ["delete", "sample", "first"])
@pytest.mark.slow
def test_nothing_is_done_to_cases_of_which_one_has_just_changed(author, colleague, how):
    ticked = author.tick("secret/b-large", "secret/c-small")
    colleague.save(SMALL, hint="Theirs.")
    before = author.package
    assert "has changed secret/c-small" in author.post("cases/", how=how, case=ticked).text
    assert author.package == before


@pytest.mark.slow
def test_a_change_to_another_case_stops_nothing(author, colleague):
    ticked = author.tick("secret/b-large")
    colleague.save(SMALL, hint="Theirs.")
    author.post("cases/", how="delete", case=ticked)
    assert [case.name for case in author.package.cases] == ["1", "a-zero", "c-small"]


@pytest.mark.parametrize(("screen", "kind"), [("discard/", ""), ("start/", "publish")])
def test_a_held_back_statement_is_neither_discarded_nor_published_unseen(
    author, colleague, screen, kind
):
    author.save("settings/", time_seconds="2")
    seen = author.seen(screen)
    colleague.save("statement/", statement="Half", hold=True)
    page = author.post(screen, kind=kind, seen=seen).text
    assert "by grace: Changed statement" in page
    assert "<li>The held-back statement</li><li>The limits</li>" in page
    assert (author.package.statement, author.problem.operations.count()) == ("Half", 0)


@pytest.mark.slow
def test_publishing_stops_for_wording_that_is_saved_while_it_runs(author, colleague):
    author.save("settings/", time_seconds="2")
    started = author.start(kind="publish")
    colleague.save("statement/", statement="Half", hold=True)
    assert "wording was changed" in finish(started).summary
    assert author.problem.statement == addition.package().statement
    assert 'value="publish"' not in author.page_of(started).text


@pytest.mark.slow
def test_a_new_problem_is_neither_published_nor_deleted_with_unseen_wording(author, colleague):
    store_package(addition.package(slug="new"), publish=False)
    mine, theirs = Author(author.client, "new"), Author(colleague.client, "new")
    seen = mine.seen()
    theirs.save("statement/", statement="Half")
    assert "changed since you saw it" in mine.post("start/", kind="publish", seen=seen).text
    assert "so it was kept" in mine.post("delete/", seen=seen).text
    assert mine.client.get(mine.address(f"delete/?seen={seen}")).status_code == 302


@pytest.mark.slow
def test_wording_for_a_draft_that_was_published_meanwhile_does_not_go_live(author, colleague):
    author.save("statement/", statement="Whole", hold=True)
    mine = author.open("statement/")
    colleague.run(kind="publish")
    assert "learners see your change at once" in mine.save(statement="Half").text
    mine.save(hold=True)
    assert (author.problem.statement, author.package.statement) == ("Whole", "Half")


@pytest.mark.slow
def test_a_picture_does_not_replace_anothers_unseen(author, colleague):
    mine = author.open("statement/")
    colleague.save("statement/", picture=SimpleUploadedFile("a.png", b"theirs"))
    assert "a.png by now" in mine.save(picture=SimpleUploadedFile("a.png", b"mine")).text
    assert author.package.pictures == {"a.png": b"theirs"}


@pytest.mark.slow
def test_a_rejudge_is_for_the_revision_that_was_shown(author, colleague):
    seen = author.seen(kind="rejudge")
    colleague.save("settings/", time_seconds="2")
    colleague.run(kind="publish")
    assert "Another revision" in author.post("start/", kind="rejudge", seen=seen).text


@pytest.mark.slow
def test_replace_stops_once_for_cases_that_changed_and_keeps_the_file(author, colleague):
    mine = OpenPage(author.client, author.address("upload/"))
    colleague.save(SMALL, hint="Theirs.")
    file = SimpleUploadedFile("cases.csv", b"a,b\n2,2")
    assert "Not started" in mine.send(file=file, replace="on").text
    work_off()
    assert author.package.cases[-1].hint == "Theirs."
    mine.send()
    work_off()
    assert [case.data.input for case in author.package.cases[1:]] == [b"2\n2\n"]


@pytest.mark.slow
def test_generating_anew_spares_a_generated_case_that_is_edited_meanwhile(author, colleague):
    author.save("rules/", rules="def generate(rng, size):\n    return rng.randint(9, 9999), 1")
    author.run("generate/", count=1, seed=1)
    started = author.start("generate/", count=1, seed=2, replace="on")
    colleague.save("case/?case=secret/generated/1", hint="Theirs.")
    assert finish(started).stage == "failed"
    assert author.package.cases[-1].hint == "Theirs."
