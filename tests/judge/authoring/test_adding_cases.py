import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from problems.store.storing import store_package
from submissions.models import Job
from submissions.operations import cases as case_operations
from tests.support import addition

GENERATOR = addition.RULES + "def generate(rng, size):\n    return rng.randint(9, 9999), 1\n"


def upload(author, text, name="cases.csv", **more):
    return author.run("upload/", file=SimpleUploadedFile(name, text.encode()), **more)


def names(author):
    return [case.name for case in author.package.cases]


@pytest.mark.parametrize("typed", ["20\n22", "a = 20, b = 22", "b = 22\r\na = 20"])
def test_the_reference_answers_a_typed_input(author, typed):
    assert "whose answer is 42" in author.save("case/", name="new", input=typed).text
    assert author.package.cases[-1] == addition.case("new", 20, 22)


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"input": "-1 2"}, "a must not be negative"),
        ({"input": "1.5 2"}, "The input is not valid"),
        ({"input": "8 8", "answer": "many"}, "The answer is not valid"),
        ({"input": "a = 5, b = 7"}, "The case c-small has this input already"),
        ({"input": "8 8", "name": "a-zero"}, "Another case is named a-zero"),
        ({"input": "2147483647 1"}, "the reference solution failed"),
    ],
)
def test_a_bad_case_is_refused_and_stays_in_the_form(author, changes, cause):
    form = author.open("case/")
    assert cause in form.save(**changes).text
    assert form.values["input"] == changes["input"]
    assert author.problem.revisions.count() == 1


def test_an_answer_that_the_reference_does_not_give_is_kept_with_a_warning(author):
    assert "does not pass it" in author.save("case/", input="8 8", answer="17").text
    assert author.package.cases[-1].data.answer == b"17\n"


def test_without_a_worker_a_typed_case_is_not_saved_and_not_lost(author, monkeypatch):
    monkeypatch.setattr(case_operations, "PATIENCE_SECONDS", 0)
    form = author.open("case/")
    assert "No worker has checked" in form.save(input="8 8").text
    assert form.values["input"] == "8 8"
    assert not Job.objects.exists()


def test_data_that_a_form_would_spoil_is_kept_when_the_hint_changes(author):
    data = addition.CaseData(b"\xff\0\r", b"1\n" * 60_000)
    cases = (addition.Case("raw", data),)
    store_package(addition.package(task=addition.Task(), cases=cases), publish=False)
    author.save("case/?case=secret/raw", hint="Bytes.")
    assert (author.package.cases[0].data, author.package.cases[0].hint) == (data, "Bytes.")
    assert author.get("case/data/?case=secret/raw").content == data.input
    assert "is not plain text" in author.client.get(author.address("cases.csv"), follow=True).text


def test_a_seed_gives_the_same_cases_however_the_work_is_sliced(author, monkeypatch):
    author.save("rules/", rules=GENERATOR)
    author.run("generate/", count=60, seed=1, replace="on")
    first = author.package
    assert "in the place of 60" in author.run("generate/", count=9, seed=2, replace="on").summary
    monkeypatch.setattr(case_operations, "SLICE_SECONDS", 0)
    author.run("generate/", count=60, seed=1, replace="on")
    assert author.package == first
    assert sum(case.is_generated for case in first.cases) == 60


def test_a_generator_that_breaks_the_rules_adds_nothing(author):
    author.save("rules/", rules=GENERATOR.replace("9, 9999", "-9, -1"))
    assert "must not be negative" in author.run("generate/", count=3, seed=1).summary
    assert len(names(author)) == 4


def test_an_upload_is_answered_and_its_duplicates_are_named(author):
    done = upload(author, "name;a;b\nnew;2;2\nagain;2;2\nold;5;7\na-zero;3;3\n")
    assert names(author)[4:] == ["new", "a-zero-2"]
    assert author.package.cases[4].data.answer == b"4\n"
    assert [note.split()[2::6] for note in done.notes] == [["again", "new"], ["old", "c-small"]]
    assert done.file is None


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("cases.csv", "a,b\n2,2\n-3,3\n", "cases.csv, row 3: a must not be negative"),
        ("cases.zip", "Rar!\x1a\x07\x00", "RAR"),
    ],
)
def test_an_upload_with_one_fault_changes_nothing(author, name, text, cause):
    failed = upload(author, text, name, replace="on")
    assert (failed.stage, cause in failed.summary) == ("failed", True)
    assert author.problem.revisions.count() == 1


def test_exported_cases_stay_text_and_upload_as_they_were(author):
    author.save("case/?case=secret/a-zero", hint="=1+1")
    before, exported = author.package, author.get("cases.csv").content.decode()
    assert '"\'=1+1"' in exported
    author.arrange("delete", "sample/1")
    upload(author, exported, replace="on")
    assert author.package.cases[1:] == before.cases[1:]
    assert author.package.cases[0].is_sample


def test_cases_are_arranged_several_at_a_time(author):
    author.arrange("first", "secret/c-small")
    assert names(author) == ["1", "c-small", "a-zero", "b-large"]
    author.arrange("last", "secret/c-small", "secret/a-zero")
    author.arrange("sample", "secret/a-zero")
    author.arrange("hide", "sample/1")
    assert names(author) == ["a-zero", "1", "b-large", "c-small"]
    assert [case.full_feedback for case in author.package.cases] == [True, False, False, False]
