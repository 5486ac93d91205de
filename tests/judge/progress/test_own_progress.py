"""Marks, notes and reviews through plain forms."""

from django.test import Client

WORKSPACE = "/problems/add/"


def press(client, **button):
    return client.post(f"{WORKSPACE}progress/", button, follow=True).text


def listed(client, status):
    return [entry.slug for entry in client.get("/problems/", {"status": status}).context["page"]]


def test_a_mark_by_hand_shows_as_such_until_it_is_undone(member, problem):
    assert "By hand" in press(member, marked_solved="true")
    assert "Marked solved by hand" in member.get("/problems/", {"status": "solved"}).text
    assert "By hand" not in press(member, marked_solved="false")
    assert listed(member, "solved") == []


def test_the_workspace_tells_of_the_first_solve(member, practice):
    practice.fail()
    practice.solve()
    assert "after 2 attempts and no hints" in member.get(WORKSPACE).text


def test_bookmarks_and_notes_are_private_and_can_be_listed(member, problem, admin_client):
    assert listed(member, "bookmarked") == listed(member, "noted") == []
    press(member, bookmarked="true")
    page = member.post(f"{WORKSPACE}note/", {"text": "</textarea>mine"}, follow=True).text
    assert "&lt;/textarea&gt;mine" in page
    assert listed(member, "bookmarked") == listed(member, "noted") == ["add"]
    assert listed(admin_client, "bookmarked") == listed(admin_client, "noted") == []
    assert "&gt;mine" not in admin_client.get(WORKSPACE).text


def test_a_note_that_is_refused_comes_back(member, problem):
    for client, text, cause in ((Client(), "idea", "Log in"), (member, "x" * 50_001, "limit")):
        response = client.post(f"{WORKSPACE}note/", {"text": text, "version": "nonsense"})
        assert response.status_code == 400
        assert f"{text}</textarea>" in response.text
        assert cause in response.text


def test_a_review_starts_once_the_problem_is_solved_and_can_be_ended(member, practice):
    assert "once a solution to it is accepted" in press(member, review="start")
    practice.solve()
    assert "End review" in press(member, review="start")
    assert "End review" not in press(member, review="end")
