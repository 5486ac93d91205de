"""The workspace without a pointer."""

import pytest
from playwright.sync_api import expect

from tests.support.visitor import RIGHT

pytestmark = pytest.mark.slow


def test_tab_passes_through_the_editor_until_one_types(member):
    keyboard = member.page.keyboard
    before = member.editor.text_content()
    member.page.get_by_role("button", name="Keyboard shortcuts").focus()
    keyboard.press("Tab")
    expect(member.editor).to_be_focused()
    keyboard.press("Tab")
    expect(member.page.get_by_role("separator", name="Height of the editor")).to_be_focused()
    assert member.editor.text_content() == before


def test_tab_indents_while_editing_and_leaves_after_escape(member):
    member.write("1")
    for key in ("2", "Tab"):
        member.page.keyboard.press(key)
    assert member.editor.text_content() == "    12"
    for key in ("Escape", "Tab"):
        member.page.keyboard.press(key)
    expect(member.editor).not_to_be_focused()


def test_shortcuts_run_and_submit_without_changing_the_code(member):
    member.write(RIGHT)
    member.page.get_by_label("Examples").press("Enter")
    member.editor.press("Control+Enter")
    member.expect_heading("Run passed")
    with member.page.expect_request("**/api/v1/submissions") as request:
        member.page.keyboard.press("Control+Shift+Enter")
    member.expect_heading("Accepted")
    assert request.value.post_data_json["source"] == RIGHT


def test_vim_mode_and_the_font_size_last_and_lose_nothing(member):
    page, keyboard = member.page, member.page.keyboard
    member.write("first")
    member.press("Editor settings")
    page.get_by_label("Font size").select_option("20")
    page.get_by_label("Vim mode", exact=True).check()
    keyboard.press("Escape")
    member.choose("java")
    member.choose("python")
    expect(page.get_by_text("--NORMAL--")).to_be_visible()
    member.editor.press("u")
    expect(member.editor).to_contain_text("class Solution")
    keyboard.type("ggcGsecond")
    expect(page.get_by_text("--INSERT--")).to_be_visible()
    keyboard.press("Escape")
    keyboard.type(":w\n:nonsense\n")
    expect(page.get_by_text('Not an editor command ":nonsense"')).to_be_visible()
    expect(member.editor).to_be_focused()
    member.expect_saved()

    page.reload()
    expect(page.get_by_text("--NORMAL--")).to_be_visible()
    expect(member.editor).to_have_css("font-size", "20px")
    for key in ("l", "Control+Enter", "Tab"):
        member.editor.press(key)
    expect(member.editor).not_to_be_focused()
    member.expect_heading("Runtime error")
    assert member.editor.text_content() == "second"


def test_arrow_keys_move_between_tabs(member):
    member.page.get_by_role("tab", name="Description").press("ArrowRight")
    expect(member.page.get_by_role("tabpanel", name="Hints")).to_be_visible()
    expect(member.page.get_by_role("tabpanel", name="Description")).to_be_hidden()


def test_a_divider_is_moved_by_keys_or_dragged_and_stays_there(member):
    page = member.page
    divider = page.get_by_role("separator", name="Width of the description")
    start = divider.bounding_box()["x"]
    divider.press("ArrowRight")
    assert divider.bounding_box()["x"] > start
    divider.hover()
    page.mouse.down()
    page.mouse.move(400, 300)
    page.mouse.up()
    page.reload()
    assert abs(divider.bounding_box()["x"] - 400) < 10
