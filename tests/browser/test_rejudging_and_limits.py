"""What a learner sees of a rejudge, and what anyone sees of a form that is too large."""

import pytest
from playwright.sync_api import expect

from sandbox.isolation.limits import MEBIBYTE
from tests.support import addition
from tests.support.visitor import PHONE

pytestmark = pytest.mark.slow

PUBLISH_AND_REJUDGE = """
from problems.store.storing import store_package
from submissions.operations import rejudging
from tests.support import addition
cases = addition.package().cases + (addition.case("negative", 5, -2),) * {more_cases}
package = addition.package(slug="rejudged", title="Rejudged", cases=cases)
state = rejudging.start_rejudge(store_package(package, publish=True), ["python"])
while state.languages:
    rejudging.store_verdicts(state, rejudging.judge_some(state, 2))
"""
HIDE = """
from problems.models import Problem
problem = Problem.objects.get(slug="rejudged")
problem.is_hidden = True
problem.save()
"""


def run_script(site, script):
    done = site.command("shell", "--no-imports", "--command", script)
    assert done.returncode == 0, done.stderr


@pytest.fixture
def published(site):
    run_script(site, PUBLISH_AND_REJUDGE.format(more_cases=0))
    yield
    # Other tests share the site, and count its problems.
    run_script(site, HIDE)


def test_on_a_phone_a_learner_sees_a_changed_verdict_until_it_is_dismissed(site, published, visit):
    learner = visit(**PHONE)
    page = learner.page
    learner.sign_up()
    learner.open_problem("/problems/rejudged/")
    learner.write(addition.solution("return a + abs(b)"))
    learner.press("Submit")
    learner.expect_heading("Accepted")

    run_script(site, PUBLISH_AND_REJUDGE.format(more_cases=1))
    page.goto("/submissions/")
    notice = page.get_by_role("form", name="Changed verdicts on Rejudged")
    expect(notice).to_contain_text("1 test case was added.")
    expect(page.get_by_role("table").get_by_text("Python").filter(visible=True)).to_have_count(1)
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["viewport"]["width"]
    learner.press("Dismiss")
    expect(notice).to_have_count(0)
    learner.follow("Wrong answer")
    expect(page.get_by_text("it went from accepted to wrong answer")).to_be_visible()


def test_a_form_past_its_limit_gets_a_page_and_back_keeps_what_was_typed(guest):
    guest.expected_errors.append("413")
    guest.page.goto("/accounts/signup/")
    guest.fill("Username", "typed")
    guest.page.get_by_label("Password", exact=True).evaluate(
        "(field, size) => { field.value = 'x'.repeat(size) }", 2 * MEBIBYTE
    )
    guest.page.get_by_label("Username").evaluate("field => field.form.submit()")
    expect(guest.page.get_by_text("larger than 1 MiB")).to_be_visible()
    guest.page.go_back()
    expect(guest.page.get_by_label("Username")).to_have_value("typed")
