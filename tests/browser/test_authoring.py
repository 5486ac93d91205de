"""An admin with only a browser takes a problem from nothing to published, and it is solved."""

import pytest
from playwright.sync_api import expect

from tests.browser.steps import expect_text, open_part

RULES = """
def validate(heights):
    if not 1 <= len(heights) <= 50:
        raise ValueError("there must be 1 to 50 heights")
    if not all(-99 <= height <= 99 for height in heights):
        raise ValueError("heights run from -99 to 99")

def generate(rng, size):
    return ([rng.randint(1, 99) for _ in range(1 + round(49 * size))],)
"""


def highest(start):
    return f"""class Solution:
    def highest(self, heights):
        best = {start}
        for height in heights:
            if height > best:
                best = height
        return best
"""


def write_problem(admin):
    admin.page.goto("/admin/problems/problem/")
    admin.follow("New problem")
    admin.fill("Title", "Highest Rung")
    admin.fill("Signature", "int highest(int[] heights)")
    admin.press("Create")

    admin.follow("Write : Statement")
    admin.fill("Statement", "Return the **highest** of $n$ heights.<script>alert(1)</script>")
    expect(admin.page.locator("[data-preview] strong")).to_have_text("highest")
    expect(admin.page.locator("[data-preview] math")).to_be_visible()
    admin.press("Save")

    open_part(admin, "Solutions")
    admin.follow("Right solution")
    admin.write(highest("heights[0]"))
    admin.press("Save")
    admin.follow("Wrong solution")
    admin.write(highest(0))
    admin.fill("Trap", "starts-at-zero")
    admin.fill("Explanation", "Every height may be below zero.")
    admin.press("Save")

    open_part(admin, "Rules")
    admin.write(RULES)
    admin.press("Save")
    expect_text(admin, "Changed rules.py")


def add_cases(admin):
    open_part(admin, "Cases")
    admin.follow("Type a case")
    admin.fill("Input", "heights = [3, 100]")
    admin.press("Save")
    expect_text(admin, "heights run from -99 to 99")
    admin.fill("Input", "heights = [3,\n 7, 5]")
    admin.press("Save")
    expect_text(admin, "whose answer is 7")

    admin.follow("Generate")
    admin.fill("Count", "5")
    admin.fill("Seed", "1")
    admin.press("Generate")
    expect_text(admin, "Added 5 cases from seed")


def harden_and_publish(admin):
    open_part(admin, "Overview")
    admin.press("Publish")
    expect_text(admin, "Not published")
    expect(admin.page.locator(".notice.tone-bad")).to_contain_text("wrong_answer/mistake.py")

    open_part(admin, "Harden")
    admin.page.get_by_label("seconds").fill("12")
    admin.press("Harden")
    expect_text(admin, "Mutants killed before")
    expect_text(admin, "No difference found")
    admin.click(admin.page.get_by_role("button", name="to the draft"))

    admin.press("Verify")
    expect_text(admin, "Every check passed")
    admin.press("Publish")
    expect_text(admin, "Published revision 1")


@pytest.mark.slow
def test_a_problem_goes_from_nothing_to_published_and_solved(visit, login, site):
    admin = visit()
    site.token(admin.sign_up(), staff=True)
    write_problem(admin)
    add_cases(admin)
    harden_and_publish(admin)

    learner = visit(storage_state=login)
    learner.open_problem("/problems/highest-rung/")
    for start, verdict in ((0, "Wrong answer"), (-99, "Accepted")):
        learner.write(highest(start))
        learner.press("Submit")
        learner.expect_heading(verdict)
    learner.expect_saved()

    # Other tests share the site, and count its problems.
    open_part(admin, "Statement")
    admin.page.get_by_label("Hidden from learners").check()
    admin.press("Save")
    expect_text(admin, "Changed hidden from learners")
