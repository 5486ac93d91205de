"""Progress, notes and reviews through the API."""

import pytest

from tests.support.api_calls import assert_error


def call(api, method, route, body=None):
    return getattr(api, method)(f"/api/v1/me/{route}", body, content_type="application/json")


def test_marks_change_one_at_a_time(api):
    call(api, "patch", "progress/add", {"marked_solved": True})
    standing = call(api, "patch", "progress/add", {"bookmarked": True}).json()
    assert (standing["marked_solved"], standing["solved_at"]) == (True, None)
    assert call(api, "get", "progress").json() == {"solved": ["add"], "attempted": []}
    dashboard = call(api, "get", "dashboard").json()
    assert dashboard["solved_by_hand"] == dashboard["bookmarked"] == ["add"]


def test_a_note_is_read_back_by_its_writer_alone(api, client_of, admin_user):
    call(api, "put", "notes/add", {"text": "idea", "version": 0})
    assert call(api, "get", "notes/add").json() == {"text": "idea", "version": 1}
    assert call(client_of(admin_user), "get", "notes/add").json() == {"text": "", "version": 0}


def test_a_solve_reaches_the_standing_the_dashboard_and_the_queue(api, practice):
    practice.fail()
    practice.solve()
    assert call(api, "get", "progress/add").json()["attempts_to_solve"] == 2
    dashboard = call(api, "get", "dashboard").json()
    assert (dashboard["totals"]["solved"], sum(dashboard["days"].values())) == (1, 2)
    call(api, "put", "reviews/add")
    [item] = call(api, "get", "reviews").json()["items"]
    assert (item["problem"], item["due"], item["under_way"]) == ("add", False, True)
    assert call(api, "delete", "reviews/add").json()["review_started_at"] is None


@pytest.mark.parametrize(
    ("request_parts", "status", "cause"),
    [
        (("get", "progress/nothing"), 404, "no problem"),
        (("patch", "progress/add", {"solved": True}), 400, "`solved`"),
        (("put", "notes/add", {"text": "idea"}), 400, "`version` is missing"),
        (("put", "notes/add", {"text": "x" * 50_001, "version": 0}), 413, "50,000"),
        (("put", "reviews/add"), 400, "accepted"),
    ],
)
def test_a_bad_request_names_its_cause(api, request_parts, status, cause):
    assert_error(call(api, *request_parts), status, cause)
