import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from problems.storing import store_package
from submissions.operations import checking
from tests import addition
from tests.judge.admin.author import Author, finish
from tests.judge.admin.browsing import OpenPage
from tests.submissions.background import work_off

SMALL = "case/?case=secret/c-small"
SUM = "solution/?path=accepted/sum.py"
REWRITTEN = addition.solution("return b + a")


def test_changes_to_different_fields_are_both_kept(author, colleague):
    mine, theirs = author.open("statement/"), colleague.open("statement/")
    theirs.save(title="Sum")
    mine.save(statement="Add them.")
    assert (author.problem.title, author.problem.statement) == ("Sum", "Add them.")


def test_changes_to_one_field_are_shown_side_by_side_before_one_is_chosen(author, colleague):
    mine = author.open("rules/")
    colleague.save("rules/", rules="# theirs")
    reply = mine.save(rules="# mine")
    assert "<del>-# theirs</del><ins>+# mine</ins>" in reply.text
    assert (author.package.task.rules, mine.values["rules"]) == ("# theirs", "# mine")
    mine.save()
    assert author.package.task.rules == "# mine"


def test_a_form_outlives_the_revision_that_it_was_opened_on(author, colleague):
    mine = author.open(SMALL)
    colleague.save(SMALL, description="Small.")
    colleague.run(kind="publish")
    mine.save(hint="Think small.")
    case = author.package.cases[-1]
    assert (case.description, case.hint) == ("Small.", "Think small.")


def test_an_edit_to_what_another_has_deleted_brings_it_back(author, colleague):
    mine = author.open(SMALL)
    colleague.arrange("delete", "secret/c-small")
    assert "has deleted this case" in mine.save(hint="Think small.").text
    assert len(author.package.cases) == 3
    mine.save()
    assert author.package.cases[-1] == addition.case("c-small", 5, 7, hint="Think small.")


def test_a_change_that_lands_while_a_case_is_being_checked_is_kept(author, colleague, monkeypatch):
    def interfere():
        monkeypatch.setattr(checking, "_pause", work_off)
        colleague.save(SMALL, hint="Theirs.")

    monkeypatch.setattr(checking, "_pause", interfere)
    author.save(SMALL, input="6 7")
    assert author.package.cases[-1] == addition.case("c-small", 6, 7, hint="Theirs.")


def test_nobody_publishes_a_draft_that_changed_behind_their_back(author, colleague):
    author.save("settings/", time_seconds="2")
    seen = author.seen()
    started = author.start(kind="publish", seen=seen)
    colleague.save("settings/", time_seconds="3")
    assert "changed in the meantime" in finish(started).summary
    assert "changed since you saw it" in author.post("start/", kind="publish", seen=seen).text
    assert author.problem.published_revision.number == 1


def test_an_upload_survives_a_new_case_but_not_a_new_reference(author, colleague):
    def upload(row):
        return author.start("upload/", file=SimpleUploadedFile("cases.csv", b"a,b\n" + row))

    started = upload(b"2,2")
    colleague.save(SMALL, hint="Theirs.")
    assert finish(started).stage == "done"
    assert [case.hint for case in author.package.cases[3:]] == ["Theirs.", ""]
    started = upload(b"3,3")
    colleague.save("solution/?path=accepted/sum.py", source=addition.WRONG)
    assert finish(started).stage == "failed"


def test_a_renamed_solution_that_another_is_editing_gets_both_changes(author, colleague):
    mine = author.open(SUM)
    colleague.save(SUM, name="total")
    mine.save(source=REWRITTEN)
    accepted = [each for each in author.package.solutions if each.path.startswith("accepted/")]
    assert [(each.path, each.solution.source) for each in accepted] == [
        ("accepted/total.py", REWRITTEN)
    ]


def test_an_edit_follows_its_case_and_not_the_name(author, colleague):
    mine = author.open(SMALL)
    colleague.arrange("sample", "secret/c-small")
    colleague.save("case/?case=secret/a-zero", name="c-small")
    colleague.save("settings/", signature="long add(long a, long b)")
    mine.save(description="Small.")
    described = [case for case in author.package.cases if case.description]
    shown = {"is_sample": True, "full_feedback": True, "description": "Small."}
    assert (described, len(author.package.cases)) == ([addition.case("c-small", 5, 7, **shown)], 4)


def test_an_edit_does_not_land_unseen_on_a_new_case_with_the_same_name(author, colleague):
    mine = author.open(SMALL)
    colleague.arrange("delete", "secret/c-small")
    colleague.save("case/", name="c-small", input="9 9")
    assert "a new case in its place" in mine.save(hint="Five and seven.").text
    assert author.package.cases[-1].hint == ""


def test_an_answer_is_not_merged_with_anothers_input(author, colleague):
    mine = author.open(SMALL)
    colleague.save(SMALL, input="6 6")
    assert "has changed the input" in mine.save(answer="13").text
    assert author.package.cases[-1] == addition.case("c-small", 6, 6)


def test_text_in_a_field_that_has_gone_is_shown(author, colleague):
    mine = author.open("rules/")
    colleague.save("settings/", signature="")
    assert "<ins>+# mine</ins>" in mine.save(rules="# mine").text


def test_a_clash_on_the_study_tab_reads_as_the_form_does(author, colleague):
    def send(page, text):
        return page.send(**{"hints-0-text": text, "link-0-title": text, "link-0-url": "http://a.b"})

    mine, theirs = (OpenPage(each.client, each.address("study/")) for each in (author, colleague))
    send(theirs, "Theirs")
    page = send(mine, 'Say "one"\r\nand two').text
    assert "Hint 1</span><del>-Theirs</del><ins>+Say &quot;one&quot;</ins><ins>+and two" in page
    assert "<del>-Title: Theirs</del>" in page


def test_a_solution_that_was_just_rewritten_is_not_deleted(author, colleague):
    mine = author.open(SUM)
    colleague.save(SUM, source=REWRITTEN)
    assert "Not deleted" in mine.save(delete="").text
    assert author.package.reference.source == REWRITTEN
    assert "b + a" in mine.values["source"]
    mine.save(delete="")
    assert author.package.reference is None


@pytest.mark.parametrize("how", ["delete", "sample", "first"])
def test_nothing_is_done_to_cases_of_which_one_has_just_changed(author, colleague, how):
    ticked = author.tick("secret/b-large", "secret/c-small")
    colleague.save(SMALL, hint="Theirs.")
    before = author.package
    assert "has changed secret/c-small" in author.post("cases/", how=how, case=ticked).text
    assert author.package == before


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


def test_publishing_stops_for_wording_that_is_saved_while_it_runs(author, colleague):
    author.save("settings/", time_seconds="2")
    started = author.start(kind="publish")
    colleague.save("statement/", statement="Half", hold=True)
    assert "wording was changed" in finish(started).summary
    assert author.problem.statement == addition.package().statement
    assert 'value="publish"' not in author.page_of(started).text


def test_a_new_problem_is_neither_published_nor_deleted_with_unseen_wording(author, colleague):
    store_package(addition.package(slug="new"), publish=False)
    mine, theirs = Author(author.client, "new"), Author(colleague.client, "new")
    seen = mine.seen()
    theirs.save("statement/", statement="Half")
    assert "changed since you saw it" in mine.post("start/", kind="publish", seen=seen).text
    assert "so it was kept" in mine.post("delete/", seen=seen).text
    assert mine.client.get(mine.address(f"delete/?seen={seen}")).status_code == 302


def test_wording_for_a_draft_that_was_published_meanwhile_does_not_go_live(author, colleague):
    author.save("statement/", statement="Whole", hold=True)
    mine = author.open("statement/")
    colleague.run(kind="publish")
    assert "learners see your change at once" in mine.save(statement="Half").text
    mine.save(hold=True)
    assert (author.problem.statement, author.package.statement) == ("Whole", "Half")


def test_a_picture_does_not_replace_anothers_unseen(author, colleague):
    mine = author.open("statement/")
    colleague.save("statement/", picture=SimpleUploadedFile("a.png", b"theirs"))
    assert "a.png by now" in mine.save(picture=SimpleUploadedFile("a.png", b"mine")).text
    assert author.package.pictures == {"a.png": b"theirs"}


def test_a_rejudge_is_for_the_revision_that_was_shown(author, colleague):
    seen = author.seen(kind="rejudge")
    colleague.save("settings/", time_seconds="2")
    colleague.run(kind="publish")
    assert "Another revision" in author.post("start/", kind="rejudge", seen=seen).text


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


def test_generating_anew_spares_a_generated_case_that_is_edited_meanwhile(author, colleague):
    author.save("rules/", rules="def generate(rng, size):\n    return rng.randint(9, 9999), 1")
    author.run("generate/", count=1, seed=1)
    started = author.start("generate/", count=1, seed=2, replace="on")
    colleague.save("case/?case=secret/generated/1", hint="Theirs.")
    assert finish(started).stage == "failed"
    assert author.package.cases[-1].hint == "Theirs."
