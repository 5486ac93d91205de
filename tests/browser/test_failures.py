"""Refusals and broken connections are explained, and lose nothing."""

import pytest
from playwright.sync_api import expect

from tests.browser.visitor import RIGHT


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
        (lambda route: route.abort(), "cannot be reached"),
        (lambda route: route.fulfill(status=502, body="<h1>Bad gateway</h1>"), "error 502"),
        (lambda route: route.fulfill(status=429, json={"detail": "Wait 9 s."}), "Wait 9 s."),
    ],
    ids=["offline", "a proxy's page", "too many"],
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
