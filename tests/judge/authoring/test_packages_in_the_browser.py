from django.core.files.uploadedfile import SimpleUploadedFile

from problems.models import Problem
from submissions.operations.history import last_change_id
from tests.support import addition
from tests.support.author import finish, operation_of
from tests.support.open_page import form_with


def send(author, content, **more):
    values = {
        "package": SimpleUploadedFile("Add (1).zip", content),
        "last_change": last_change_id(),
    }
    values |= more
    reply = author.client.post("/admin/problems/problem/import/", values, follow=True)
    return finish(operation_of(reply))


def export(author):
    done = author.run(kind="export")
    return author.client.get(f"/admin/problems/problem/operations/{done.id}/download/").content


def test_an_exported_draft_imports_as_the_same_problem(author):
    author.save("case/", name="A case: typed / here", input="20 22", hint="Twenty.")
    author.save("solution/?wrong", source=addition.WRONG, trap="again", explanation="Again.")
    before, content = author.package, export(author)
    Problem.objects.all().delete()
    imported = send(author, content)
    assert author.page_of(imported).context["problem"] == author.problem
    assert (author.package.cases, author.package.task) == (before.cases, before.task)
    assert set(author.package.solutions) == set(before.solutions)
    assert author.package.traps == before.traps
    assert author.problem.published_revision is None


def test_an_import_replaces_a_draft_only_if_it_is_allowed_to(author):
    content = export(author)
    author.save("settings/", time_seconds="2")
    assert "There is a problem add already" in author.page_of(send(author, content)).text
    assert author.package.task.limits.time_seconds == 2
    send(author, content, may_replace="on")
    assert author.package.task == addition.package().task


def test_an_import_spares_a_draft_that_changed_while_its_form_was_open(author, colleague):
    content = export(author)
    form = form_with("last_change", author.client.get("/admin/problems/problem/import/"))
    colleague.save("settings/", time_seconds="2")
    failed = send(author, content, may_replace="on", last_change=form["last_change"])
    assert "grace: Changed time limit" in failed.summary
    assert author.package.task.limits.time_seconds == 2


def test_a_file_that_is_no_package_is_named(author):
    failed = send(author, b"Rar!\x1a\x07\x00")
    assert "RAR" in failed.summary
    assert Problem.objects.count() == 1
