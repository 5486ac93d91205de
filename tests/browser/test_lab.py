"""The Markov lab, used as a learner would."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.accessibility import AXE, FIND_VIOLATIONS
from tests.support.visitor import PHONE

JUMPS = "Ladders and snakes"
PICTURES = "[...document.querySelectorAll('canvas')].map((canvas) => canvas.toDataURL())"
ANSWERS = re.compile(r"/lab/\?last=")


@pytest.fixture
def lab(guest):
    guest.page.goto("/lab/")
    expect(guest.page.locator("#standing-count")).to_have_text("5 turns")
    return guest


def expect_turns(visitor, text):
    expect(visitor.page.locator("#expected-turns")).to_have_text(text)


def click_square(visitor, square):
    visitor.page.locator(f"#board [data-square='{square}']").click()


@pytest.mark.slow
def test_another_die_redraws_every_chart_and_the_address_keeps_it(lab):
    before = lab.page.evaluate(PICTURES)
    lab.page.get_by_label("Die", exact=True).select_option("8")
    expect_turns(lab, re.compile(r"^31\.9[67]"))
    expect(lab.page).to_have_url("/lab/?die=8")
    after = lab.page.evaluate(PICTURES)
    assert [old != new for old, new in zip(before, after, strict=True)] == [True] * 5
    lab.page.get_by_label("Die", exact=True).select_option("1")
    expect(lab.page.get_by_text("This board cannot be won")).to_be_visible()
    expect(lab.page).to_have_url("/lab/?die=1")
    lab.page.reload()
    expect_turns(lab, "∞")


def test_clicks_on_the_board_add_and_remove_jumps_and_can_be_undone(lab):
    click_square(lab, 2)
    click_square(lab, 100)
    expect(lab.page.locator("#fewest-turns")).to_have_text("1")
    click_square(lab, 1)
    expect(lab.page.get_by_role("status")).to_have_text("Removed the ladder from 1 to 38.")
    expect(lab.page.get_by_label(JUMPS)).to_have_value(re.compile("^2>100 4>14 "))
    lab.press("Undo")
    lab.press("Undo")
    expect_turns(lab, "39.5984")


@pytest.mark.slow
def test_a_slip_is_named_and_the_page_recovers_from_it(guest):
    guest.page.goto("/lab/?last=401")
    expect(guest.page.get_by_role("alert")).to_contain_text("1 to 400 squares")
    guest.fill("Last square", "100")
    expect_turns(guest, "39.5984")
    expect(guest.page.locator("#sweep-chart")).to_be_visible()
    guest.fill(JUMPS, "4>140")
    expect(guest.page.get_by_role("alert")).to_contain_text("square 140 is past the last square")
    expect(guest.page.get_by_label(JUMPS)).to_have_attribute("aria-invalid", "true")
    guest.fill(JUMPS, "4>100")
    expect(guest.page.locator("#fewest-turns")).to_have_text("1")
    expect(guest.page.get_by_role("alert")).to_have_text("")
    expect(guest.page.get_by_label(JUMPS)).to_be_focused()


@pytest.mark.slow
def test_edits_that_outrun_the_server_cost_one_more_request_and_only_the_last_is_shown(lab):
    held = []
    lab.page.route(ANSWERS, lambda route: held.append(route))
    for faces in ("2", "3", "8", "15"):
        lab.page.get_by_label("Die", exact=True).select_option(faces)
    with lab.page.expect_request(re.compile("die=15")):
        held[0].continue_()
    expect_turns(lab, "39.5984")
    held[1].continue_()
    expect_turns(lab, re.compile(r"^25\.8[34]"))
    assert len(held) == 2


@pytest.mark.slow
def test_an_edit_is_tried_again_when_the_lab_was_busy(lab):
    lab.expected_errors.append("503")
    lab.page.route(ANSWERS, lambda route: route.fulfill(status=503), times=1)
    lab.fill(JUMPS, "4>100")
    expect(lab.page.locator("#fewest-turns")).to_have_text("1")


@pytest.mark.slow
def test_the_slider_moves_the_players_by_keyboard(lab):
    slider = lab.page.get_by_role("slider")
    slider.press("Home")
    slider.press("ArrowRight")
    expect(slider).to_have_attribute("aria-valuetext", "1 turn")
    expect(lab.page.locator("#standing .value").nth(38)).to_have_text("16.7")
    slider.fill("33")
    expect(lab.page.locator("#standing-won")).to_have_text(re.compile(r"^5[01]\.\d+%"))


@pytest.mark.slow
def test_a_new_seed_changes_the_simulation_alone(lab):
    mean = lab.page.get_by_role("row", name="Mean turns").get_by_role("cell")
    simulated = mean.last.inner_text()
    lab.press("Roll again")
    expect(mean.last).not_to_have_text(simulated)
    expect(mean.first).to_have_text("39.60")


@pytest.mark.slow
def test_choosing_a_file_loads_its_board(lab):
    file = {"name": "mine.csv", "mimeType": "text/csv", "buffer": b"from;to;last\r\n2;12;12\r\n"}
    lab.page.get_by_label("Upload a board").set_input_files(file)
    expect(lab.page.get_by_label(JUMPS)).to_have_value("2>12")
    expect(lab.page.locator("#board .cell")).to_have_count(13)


@pytest.mark.slow
def test_it_works_without_scripts(visit):
    visitor = visit(java_script_enabled=False)
    visitor.page.goto("/lab/")
    visitor.fill(JUMPS, "4>100")
    visitor.page.get_by_role("button", name="Update").first.click()
    expect(visitor.page.locator("#fewest-turns")).to_have_text("1")


@pytest.mark.slow
@pytest.mark.parametrize("options", [{"color_scheme": "light"}, PHONE | {"color_scheme": "dark"}])
def test_axe_finds_nothing_serious_and_nothing_overflows(visit, options):
    visitor = visit(**options)
    visitor.context.add_init_script(path=AXE)
    for query in ("", "?die=1&last=170", "?jumps=x"):
        visitor.page.goto(f"/lab/{query}")
        assert visitor.page.evaluate(FIND_VIOLATIONS) == []
        width = visitor.page.evaluate("document.documentElement.scrollWidth")
        assert width == visitor.page.viewport_size["width"]


@pytest.mark.slow
@pytest.mark.parametrize("options", [{}, PHONE], ids=["desk", "phone"])
def test_every_refusal_is_in_view(visit, options):
    visitor = visit(**options)
    page = visitor.page

    def expect_in_view(words):
        expect(page.get_by_role("alert").get_by_text(words)).to_be_in_viewport(ratio=0.9)

    page.goto("/lab/?seed=-1")
    expect_in_view("The seed must be")
    visitor.fill("Seed", "2")
    expect(page.locator("#sweep-chart")).to_be_visible()
    visitor.fill("Seed", "1.5")
    expect_in_view("The seed must be")
    expect(page.get_by_label("Seed")).to_be_in_viewport()
    visitor.fill("Seed", "3")
    expect(page).to_have_url("/lab/?seed=3")
    file = {"name": "mine.csv", "mimeType": "text/csv", "buffer": b"from,to\n2,x\n"}
    page.get_by_label("Upload a board").set_input_files(file)
    expect_in_view("mine.csv: Row 2")
    page.wait_for_load_state()
    page.get_by_label("Upload a board").set_input_files(file | {"buffer": b"1" * 2_000_000})
    expect_in_view("a board may take 256 KiB")


@pytest.mark.slow
def test_clicks_that_come_before_a_typed_jump_is_drawn_count(lab):
    held = []
    lab.page.route(ANSWERS, lambda route: held.append(route), times=1)
    lab.fill(JUMPS, "4>14")
    click_square(lab, 2)
    click_square(lab, 100)
    held[0].continue_()
    expect(lab.page.get_by_label(JUMPS)).to_have_value("2>100 4>14")
