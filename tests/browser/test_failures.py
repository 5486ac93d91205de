"""Refusals and broken connections are explained, and lose nothing."""

import pytest
from playwright.sync_api import expect

from tests.support.visitor import RIGHT

pytestmark = pytest.mark.slow


@pytest.mark.parametrize(
    ("source", "status", "reason"),
    [(" ", "400", "empty"), ("# x\n" * 33_000, "413", "128 KiB")],
    ids=["empty", "too long"],
)
def test_a_refused_source_is_explained(member, source, status, reason):
    member.expected_errors.append(status)
    member.write(source)
    member.press("Submit")
    expect(member.result.get_by_role("alert")).to_contain_text(reason)


@pytest.mark.parametrize(
    ("answer", "reason"),
    [
        (lambda route: route.fulfill(status=500, body="<h1>Proxy error</h1>"), "error 500"),
        (lambda route: route.fulfill(status=507, json={"detail": "It is full."}), "It is full."),
        (lambda route: route.fulfill(status=429, json={"detail": "Wait 9 s."}), "Wait 9 s."),
    ],
    ids=["a proxy's page", "a full disk", "too many"],
)
def test_a_failed_request_is_explained_and_can_be_sent_again(member, answer, reason):
    member.expected_errors.append("Failed to load resource")
    member.page.route("**/api/v1/runs", answer, times=1)
    member.write(RIGHT)
    member.press("Run")
    expect(member.result.get_by_role("alert")).to_contain_text(reason)
    member.press("Run")
    member.expect_heading("Run passed")


@pytest.mark.parametrize(
    "answer", [lambda route: route.abort(), lambda route: None], ids=["broken", "held back"]
)
def test_the_verdict_arrives_by_polling_when_the_stream_fails(member, answer):
    member.expected_errors.append("Failed to load resource")
    member.page.route("**/events", answer)
    member.write(RIGHT)
    with member.page.expect_request("**/api/v1/submissions/*?wait=*"):
        member.press("Submit")
    member.expect_heading("Accepted")
    member.page.unroute_all(behavior="ignoreErrors")


def test_the_page_catches_up_when_the_connection_returns(member):
    member.expected_errors.append("Failed to load resource")
    member.page.route("**/api/v1/submissions/**", lambda route: route.abort())
    member.write(RIGHT)
    member.press("Submit")
    expect(member.result.get_by_text("The connection is lost")).to_be_visible()
    member.page.unroute_all()
    member.expect_heading("Accepted")


def test_a_double_click_makes_one_submission(member):
    posts = []
    member.page.on("request", lambda request: request.method == "POST" and posts.append(request))
    member.write(RIGHT)
    member.page.locator("#submit").evaluate("button => { button.click(); button.click() }")
    member.expect_heading("Accepted")
    assert len(posts) == 1


def count_submissions(member):
    return member.page.request.get("/api/v1/submissions").json()["count"]


def lose_the_answer(route):
    route.fetch()
    route.abort()


def test_a_submission_whose_answer_is_lost_is_sent_again_and_stored_once(member):
    member.expected_errors.append("Failed to load resource")
    before = count_submissions(member)
    member.page.route("**/api/v1/submissions", lose_the_answer, times=2)
    member.write(RIGHT)
    member.press("Submit")
    member.expect_heading("Accepted")
    assert count_submissions(member) == before + 1
    with member.page.expect_response("**/result/"):
        member.press("Submit")
    assert count_submissions(member) == before + 2


def test_a_page_that_gave_up_sending_says_so_and_a_second_press_doubles_nothing(member):
    member.expected_errors.append("Failed to load resource")
    before = count_submissions(member)
    member.page.route("**/api/v1/submissions", lose_the_answer)
    member.write(RIGHT)
    member.press("Submit")
    member.expect_heading("Still sending")
    expect(member.result.get_by_role("alert")).to_contain_text("cannot be reached")
    member.page.unroute_all()
    member.press("Submit")
    member.expect_heading("Accepted")
    assert count_submissions(member) == before + 1
