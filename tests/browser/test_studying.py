"""Hints, the timer, the editorial and the Run box's drawing, as a learner meets them."""

import pytest
from playwright.sync_api import expect

from tests.browser.steps import open_tab
from tests.support.accessibility import AXE, violations
from tests.support.visitor import FLAGSHIP, PHONE, RIGHT

INSIGHT = "All that matters about a game"


@pytest.fixture
def newcomer(visit):
    """An account of their own, as what they open stays open."""
    visitor = visit()
    visitor.context.add_init_script(path=AXE)
    visitor.sign_up()
    return visitor


@pytest.mark.slow
def test_the_timer_leads_to_hints_and_the_last_hint_to_the_editorial(newcomer):
    page = newcomer.page
    page.clock.install()
    newcomer.open_problem()
    page.get_by_role("button", name="Start the timer").click()
    page.clock.fast_forward("15:00")
    newcomer.open_problem()
    expect(page.get_by_role("timer")).to_contain_text("4:")
    expect(page.get_by_text("That was 20 minutes")).to_be_hidden()
    page.clock.fast_forward("05:00")
    expect(page.get_by_text("That was 20 minutes")).to_be_visible()
    open_tab(newcomer, "Editorial")
    expect(page.get_by_text("The editorial is locked")).to_be_visible()
    assert violations(page) == []

    newcomer.press("Go to the hints")
    expect(page.get_by_role("button", name="Open hint 1")).to_be_focused()
    for number in range(1, 5):
        expect(page.locator("#hints li")).to_have_count(number - 1)
        newcomer.press(f"Open hint {number}")
        expect(page.locator(f"#hint-{number}")).to_be_focused()
    assert violations(page) == []

    newcomer.choose("java")
    open_tab(newcomer, "Editorial")
    expect(page.get_by_text(INSIGHT)).to_be_visible()
    expect(page.get_by_text("accepted/bfs.java")).to_be_visible()
    page.get_by_role("button", name="Taking two jumps in one roll").click()
    expect(page.locator("[data-drawn]")).to_contain_text("A best route takes 2 rolls")
    newcomer.choose("python")
    newcomer.write(RIGHT)
    newcomer.press("Run")
    expect(newcomer.shown("Expected")).to_have_text("2")

    newcomer.follow("Full page")
    expect(page.get_by_role("link", name="Solve it")).to_be_visible()
    assert violations(page) == []
    page.set_viewport_size(PHONE["viewport"])
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["viewport"]["width"]


@pytest.mark.slow
def test_solving_pauses_the_timer_and_unlocks_the_editorial_without_a_reload(newcomer):
    newcomer.open_problem()
    page = newcomer.page
    page.get_by_role("button", name="Start the timer").click()
    open_tab(newcomer, "Editorial")
    expect(page.get_by_text("The editorial is locked")).to_be_visible()
    newcomer.write(RIGHT)
    newcomer.press("Submit")
    expect(page.get_by_role("tab", name="Analysis", selected=True)).to_be_visible()
    open_tab(newcomer, "Editorial")
    expect(page.get_by_text(INSIGHT)).to_be_visible()
    expect(page.get_by_role("button", name="Resume the timer")).to_be_visible()


def test_the_run_box_draws_a_guests_input_as_it_is_typed(guest):
    guest.open_problem(FLAGSHIP)
    drawn = guest.page.locator("[data-drawn]")
    guest.give_input("[[-1,-1,-1],[-1,-1,-1],[-1,9,-1]]")
    expect(drawn.get_by_role("img", name="Ladders: 2 to 9.")).to_be_visible()
    guest.give_input("[[-1,-1,-1],[-1,")
    expect(drawn).to_contain_text("Not drawn: board")
    expect(drawn.get_by_role("img")).to_have_count(0)
    guest.give_input("[[1,-1,-1],[1,1,1],[-1,1,1]]")
    expect(drawn).to_contain_text("No route reaches square 9.")
