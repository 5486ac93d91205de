import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from submissions.operations import cases as case_operations
from tests.support import addition
from tests.support.author import finish
from tests.support.background import work_off
from tests.support.open_page import OpenPage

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
        monkeypatch.setattr(case_operations, "_pause", work_off)
        colleague.save(SMALL, hint="Theirs.")

    monkeypatch.setattr(case_operations, "_pause", interfere)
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
    assert [(each.path, each.source) for each in accepted] == [("accepted/total.py", REWRITTEN)]


def test_an_edit_follows_its_case_and_not_the_name(author, colleague):
    mine = author.open(SMALL)
    colleague.arrange("sample", "secret/c-small")
    colleague.save("case/?case=secret/a-zero", name="c-small")
    colleague.save("settings/", signature="long add(long a, long b)")
    mine.save(description="Small.")
    described = [case for case in author.package.cases if case.description]
    shown = {"is_sample": True, "full_feedback": True, "description": "Small."}
    assert (described, len(author.package.cases)) == ([addition.case("c-small", 5, 7, **shown)], 4)


@pytest.mark.slow
def test_an_edit_does_not_land_unseen_on_a_new_case_with_the_same_name(author, colleague):
    mine = author.open(SMALL)
    colleague.arrange("delete", "secret/c-small")
    colleague.save("case/", name="c-small", input="9 9")
    assert "a new case in its place" in mine.save(hint="Five and seven.").text
    assert author.package.cases[-1].hint == ""


@pytest.mark.slow
def test_an_answer_is_not_merged_with_anothers_input(author, colleague):
    mine = author.open(SMALL)
    colleague.save(SMALL, input="6 6")
    assert "has changed the input" in mine.save(answer="13").text
    assert author.package.cases[-1] == addition.case("c-small", 6, 6)


@pytest.mark.slow
def test_text_in_a_field_that_has_gone_is_shown(author, colleague):
    colleague.save("settings/", signature="")
    mine = author.open("rules/")
    colleague.save("settings/", signature="int add(int a, int b)")
    typed = {"input_validators/validator.py/validator.py": "# mine"}
    assert "<ins>+# mine</ins>" in mine.save(**typed).text


def test_a_clash_on_the_study_tab_reads_as_the_form_does(author, colleague):
    def send(page, text):
        return page.send(**{"hints-0-text": text, "link-0-title": text, "link-0-url": "http://a.b"})

    mine, theirs = (OpenPage(each.client, each.address("study/")) for each in (author, colleague))
    send(theirs, "Theirs")
    page = send(mine, 'Say "one"\r\nand two').text
    assert "Hint 1</span><del>-Theirs</del><ins>+Say &quot;one&quot;</ins><ins>+and two" in page
    assert "<del>-Title: Theirs</del>" in page
