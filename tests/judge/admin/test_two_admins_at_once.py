from django.core.files.uploadedfile import SimpleUploadedFile

from submissions.operations import checking
from tests import addition
from tests.judge.admin.author import finish
from tests.submissions.background import work_off

SMALL = "case/?case=secret/c-small"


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
    colleague.post("cases/", how="delete", case="secret/c-small")
    mine.save(hint="Think small.")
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
    seen = author.get("change/").context["digest"]
    started = author.start(kind="publish", digest=seen)
    colleague.save("settings/", time_seconds="3")
    assert "changed in the meantime" in finish(started).summary
    assert "changed since you saw it" in author.post("start/", kind="publish", digest=seen).text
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
