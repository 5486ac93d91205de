"""No form of the admin loses what was typed or attached, and none reaches another user."""

from datetime import timedelta

import pytest
from allauth.account.models import EmailAddress
from django.contrib.auth.models import Group, Permission
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client
from django.utils import timezone

from judge.kept_forms import keeping, tickets
from judge.kept_forms.models import KeptFile, KeptForm
from judge.users.models import User
from problems.lessons.models import Lesson
from problems.models import Problem
from problems.store.storing import store_package
from submissions.models import Operation
from tests.support import addition
from tests.support.author import Author
from tests.support.open_page import OpenPage

TYPED = "only-mine"
PROBLEM = "/admin/problems/problem/{problem}/"
FORMS = {
    PROBLEM + "statement/": "statement",
    PROBLEM + "study/": "hints-0-text",
    PROBLEM + "rules/": "rules",
    PROBLEM + "settings/": "signature",
    PROBLEM + "solution/?path=accepted/sum.py": "source",
    PROBLEM + "case/?case=sample/1": "hint",
    PROBLEM + "generate/": "seed",
    PROBLEM + "harden/": "seconds",
    "/admin/problems/problem/add/": "title",
    "/admin/learning/lesson/add/": "text",
    "/admin/learning/studylist/add/": "text",
    "/admin/accounts/user/{user}/change/": "first_name",
    "/admin/auth/group/add/": "name",
}


@pytest.fixture
def browser(admin_user, problem):
    client = Client(enforce_csrf_checks=True)
    client.force_login(admin_user)
    return client


def log_in(client, user):
    """As a real login does, it changes the CSRF token."""
    client.logout()
    client.force_login(user)


def end_login(client):
    del client.cookies["sessionid"]


def picture():
    return SimpleUploadedFile("board.png", b"picture")


def statement_page(client):
    return OpenPage(client, Author(client).address("statement/"))


def come_back(page, user):
    log_in(page.client, user)
    page.take(reply := page.client.get(KeptForm.objects.get().get_absolute_url()))
    return reply


@pytest.mark.parametrize(("address", "field"), FORMS.items())
@pytest.mark.slow
def test_every_form_comes_back_unsaved_after_the_login(browser, admin_user, address, field):
    author = Author(browser)
    page = OpenPage(browser, address.format(problem=author.problem.id, user=admin_user.id))
    end_login(browser)
    asked = page.send(**{field: TYPED})
    assert "your form comes back" in asked.text
    assert TYPED not in asked.text
    log_in(browser, admin_user)
    page.take(reply := browser.get(asked.wsgi_request.GET["next"]))
    assert (page.values[field], "Not saved yet" in reply.text) == (TYPED, True)
    assert author.package == addition.package()
    assert (Problem.objects.count(), User.objects.get().first_name) == (1, "")
    assert not any(model.objects.exists() for model in (Lesson, Group, Operation))


def test_a_form_that_came_back_is_saved_with_its_picture_and_others_changes(
    browser, admin_user, colleague
):
    page = statement_page(browser)
    end_login(browser)
    page.send(statement=TYPED, picture=picture())
    colleague.save("statement/", title="Sum")
    assert "board.png" in come_back(page, admin_user).text
    page.send()
    package = colleague.package
    assert (package.title, package.statement) == ("Sum", TYPED)
    assert package.pictures == {"board.png": b"picture"}
    assert not KeptFile.objects.exists()
    assert not KeptForm.objects.exists()


@pytest.mark.slow
def test_a_form_from_an_earlier_login_comes_back_at_once(browser, admin_user):
    page = statement_page(browser)
    log_in(browser, admin_user)
    assert "Not saved yet" in page.send(statement=TYPED).text
    assert Problem.objects.get().statement != TYPED
    page.send()
    assert Problem.objects.get().statement == TYPED


@pytest.mark.slow
def test_a_kept_edit_still_finds_its_renamed_solution_and_is_then_forgotten(
    browser, admin_user, colleague
):
    address = "solution/?path=accepted/sum.py"
    page = OpenPage(browser, colleague.address(address))
    end_login(browser)
    page.send(source=TYPED)
    colleague.save(address, name="total")
    assert "was not saved" not in come_back(page, admin_user).text
    page.send()
    solution = colleague.package.solutions[0]
    assert (solution.path, solution.source) == ("accepted/total.py", TYPED)
    assert not KeptForm.objects.exists()


@pytest.mark.slow
def test_a_kept_delete_deletes_nothing_when_it_comes_back(browser, admin_user):
    page = OpenPage(browser, Author(browser).address("solution/?path=accepted/sum.py"))
    end_login(browser)
    page.send(delete="")
    come_back(page, admin_user)
    assert Author(browser).package == addition.package()


def test_another_admin_at_the_same_browser_neither_saves_nor_sees_nor_discards_it(
    browser, admin_user, colleague
):
    page = statement_page(browser)
    log_in(browser, User.objects.get(username="grace"))
    refused = page.send(statement=TYPED)
    kept = KeptForm.objects.get(owner=admin_user)
    colleague.client.post(f"/admin/kept-forms/{kept.id}/")
    pages = [refused, browser.get(kept.get_absolute_url()), browser.get("/admin/")]
    assert refused.status_code == 403
    assert not any(TYPED in each.text or "was not saved" in each.text for each in pages)
    assert Problem.objects.get().statement != TYPED
    log_in(browser, admin_user)
    assert f"kept={kept.id}" in browser.get("/admin/").text
    assert TYPED in browser.get(kept.get_absolute_url()).text


@pytest.mark.parametrize("fault", ["missing", "altered", "elsewhere", "old", "dismissed"])
def test_nothing_is_stored_without_a_sound_ticket(browser, fault, monkeypatch):
    page = statement_page(browser)
    end_login(browser)
    if fault == "missing":
        del page.values["ticket"]
    elif fault == "altered":
        page.values["ticket"] += "x"
    elif fault == "elsewhere":
        page.address = Author(browser).address("upload/")
    elif fault == "old":
        monkeypatch.setattr(tickets, "_VALID_FOR", timedelta(seconds=-1))
    else:
        User.objects.update(is_staff=False)
    page.send(statement=TYPED, picture=picture())
    assert not KeptForm.objects.exists()


@pytest.mark.slow
def test_a_page_takes_one_row_however_often_it_is_sent_and_an_admin_only_so_many(
    browser, monkeypatch
):
    monkeypatch.setattr(keeping, "MOST_FORMS_AN_ADMIN", 2)
    pages = [statement_page(browser) for _ in range(3)]
    end_login(browser)
    for number, page in enumerate([*pages, pages[-1]]):
        page.send(statement=str(number), picture=picture())
    assert [kept.fields["statement"] for kept in KeptForm.objects.all()] == ["3", "1"]
    assert KeptFile.objects.count() == 2


@pytest.mark.slow
def test_a_kept_form_is_deleted_after_two_weeks(browser):
    pages = [statement_page(browser) for _ in range(2)]
    end_login(browser)
    for page, days in zip(pages, (15, 13), strict=True):
        page.send(statement=str(days), picture=picture())
        sent_at = timezone.now() - timedelta(days=days)
        KeptForm.objects.filter(id=KeptForm.objects.first().id).update(sent_at=sent_at)
    keeping.delete_old_forms()
    assert KeptFile.objects.get().form.fields["statement"] == "13"


@pytest.mark.slow
def test_no_password_is_kept(browser):
    page = OpenPage(browser, "/admin/accounts/user/add/")
    end_login(browser)
    page.send(username="new", password1=TYPED, password2=TYPED)
    assert "username=new" in (kept := KeptForm.objects.get().encoded_fields)
    assert TYPED not in kept


@pytest.mark.parametrize(("is_wanted", "saved"), [(True, {"board.png": b"picture"}), (False, {})])
def test_a_picture_stays_through_a_clash_and_an_error(browser, colleague, is_wanted, saved):
    page = statement_page(browser)
    colleague.save("statement/", statement="Theirs")
    assert "someone else changed" in page.send(statement=TYPED, picture=picture()).text
    assert "is required" in page.send(title="").text
    page.send(title="Add", attached=is_wanted and "picture")
    assert (colleague.package.statement, colleague.package.pictures) == (TYPED, saved)


@pytest.mark.slow
def test_a_form_is_not_saved_without_a_picture_that_was_discarded_in_another_tab(browser):
    page = statement_page(browser)
    page.send(title="", picture=picture())
    KeptForm.objects.all().delete()
    assert "Choose it again" in page.send(title=TYPED).text
    assert (page.values["title"], Problem.objects.get().title) == (TYPED, "Add")


@pytest.mark.slow
def test_text_for_a_problem_that_was_deleted_is_shown_to_copy(browser):
    other = store_package(addition.package(slug="other"), publish=False)
    page = OpenPage(browser, Author(browser, "other").address("statement/"))
    other.delete()
    reply = page.send(statement="<b>Mine</b>\0")
    assert "has been deleted" in reply.text
    assert "&lt;b&gt;Mine" in reply.text


@pytest.mark.slow
def test_text_outlives_the_permission_to_save_it(browser, admin_user):
    page = statement_page(browser)
    User.objects.update(is_superuser=False)
    admin_user.user_permissions.add(Permission.objects.get(codename="view_problem"))
    reply = page.send(statement=TYPED)
    assert ("may not use this form" in reply.text, TYPED in reply.text) == (True, True)


def test_a_statement_past_its_limit_comes_back_whole(browser):
    page, long = statement_page(browser), "a" * 200_001
    reply = page.send(statement=long)
    assert "at most 200000 characters" in reply.text
    assert 'maxlength="200000"' not in reply.text
    assert page.values["statement"] == long


@pytest.mark.slow
def test_a_stale_user_form_does_not_undo_a_dismissal(browser, learner):
    page = OpenPage(browser, f"/admin/accounts/user/{learner.id}/change/")
    User.objects.filter(id=learner.id).update(is_active=False)
    assert "has set active to “no”" in page.send(first_name="Ada").text
    page.send(is_active=False)
    learner.refresh_from_db()
    assert (learner.first_name, learner.is_active) == ("Ada", False)


@pytest.mark.slow
def test_a_stale_user_form_does_not_undo_a_verification(browser, learner):
    EmailAddress.objects.create(user=learner, email="ada@example.com")
    page = OpenPage(browser, f"/admin/accounts/user/{learner.id}/change/")
    EmailAddress.objects.update(verified=True)
    assert "email addresses to “ada@example.com verified”" in page.send(first_name="Ada").text
    assert EmailAddress.objects.get().verified
