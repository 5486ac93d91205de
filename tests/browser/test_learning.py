"""The lesson, the track and their admin form, on a site that has the lesson's exercise."""

import pytest
from playwright.sync_api import expect

from tests.browser.steps import open_tab
from tests.support.accessibility import AXE, violations
from tests.support.real_site import PYTHON_ONLY, Site
from tests.support.visitor import FLAGSHIP, PASSWORD, PHONE, ROOT

pytestmark = pytest.mark.slow

LESSON = "/lessons/board-game-as-a-graph/"
RIGHT = (ROOT / "problems/catalogue/fewest-rolls/submissions/accepted/bfs.py").read_text()
WARNS_ON_LEAVING = "!dispatchEvent(new Event('beforeunload', { cancelable: true }))"
OVERFLOW = "document.documentElement.scrollWidth - document.documentElement.clientWidth"


@pytest.fixture(scope="module")
def own_site(tmp_path_factory):
    settings = PYTHON_ONLY | {"LADDER_CATALOGUE": "fewest-rolls,snakes-and-ladders"}
    with Site(tmp_path_factory.mktemp("learning"), **settings) as running:
        running.serve("up", "--workers", 1)
        yield running


@pytest.fixture
def site(own_site):
    return own_site


@pytest.fixture
def visitor(visit):
    visitor = visit()
    visitor.context.add_init_script(path=AXE)
    return visitor


def expect_sound(page):
    """It passes axe in both themes, and fits phones and the narrowest wide layout."""
    page.wait_for_load_state()
    page.emulate_media(reduced_motion="reduce")
    assert violations(page) == []
    wide = page.viewport_size
    for width in (320, PHONE["viewport"]["width"], 641, wide["width"]):
        page.set_viewport_size(wide | {"width": width})
        assert page.evaluate(OVERFLOW) == 0, width


def answer(page, number, choice):
    page.get_by_role("radio", name=choice).check()
    page.get_by_role("button", name=f"Check question {number}").click()


def test_a_newcomer_takes_the_lesson_solves_its_exercise_and_is_led_on(visitor):
    page = visitor.page
    page.goto("/")
    visitor.follow("Learn")
    expect_sound(page)
    visitor.follow("Open the roadmap")
    expect_sound(page)
    visitor.click(page.get_by_role("link", name="Breadth-first search 2 problems Builds on Trees"))
    expect_sound(page)
    visitor.follow("Learn")
    visitor.follow("Start: A board game as a graph")
    answer(page, 1, "Nothing")
    expect(page.locator("#lesson-meter")).to_contain_text("1 of 3 done")
    answer(page, 2, "Both")
    expect(page.locator(":focus")).to_contain_text("You reached 8 by a jump")
    page.get_by_role("button", name="To the end").first.click()
    page.get_by_text("Change the board").first.click()
    expect_sound(page)
    answer(page, 2, "One:")
    expect(page.locator("#lesson-meter")).to_contain_text("2 of 3 done")
    expect(page.get_by_text("the answer is 3 rolls").first).to_be_visible()

    visitor.follow("Solve it")
    visitor.follow("Sign up")
    visitor.sign_up()
    left_open = visitor.context.new_page()
    left_open.goto(LESSON)
    expect(left_open.locator("#lesson-meter")).to_contain_text("2 of 3 done")
    visitor.write(RIGHT)
    visitor.press("Submit")
    visitor.expect_heading("Accepted")
    # A headless browser's tabs are all in view, so coming back to one raises no event.
    left_open.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(left_open.get_by_text("Lesson finished")).to_be_visible()
    left_open.close()
    expect_sound(page)
    visitor.follow("Back to the lesson")
    expect(page.get_by_role("heading", name="Lesson finished")).to_be_in_viewport()
    visitor.follow("The BFS track")
    expect(page.get_by_text("2 of 3 done")).to_be_visible()
    expect_sound(page)
    visitor.follow("Next: Snakes and Ladders")

    expect(visitor.editor).to_be_visible()
    open_tab(visitor, "Editorial")
    page.get_by_text("Give up…").click()
    visitor.press("Show the editorial")
    for address in (None, f"{FLAGSHIP}study/"):
        if address:
            page.goto(address)
        expect(page.locator("[data-words]")).to_contain_text("only square 1")
        visitor.press("To the end")
        expect(page.locator("[data-words]")).to_contain_text("the answer is 4 rolls")
        expect_sound(page)


def test_the_lesson_works_without_scripts(visit):
    page = visit(java_script_enabled=False).page
    page.goto(LESSON)
    answer(page, 2, "One:")
    expect(page.get_by_text("Only the square on which the die")).to_be_in_viewport()
    page.get_by_text("Change the board").first.click()
    page.get_by_label("Jumps, as").first.fill("1>29")
    page.get_by_role("button", name="Apply").first.click()
    expect(page.get_by_text("the answer is 1 roll: 0 → 1 ↑ 29")).to_be_visible()


@pytest.fixture(scope="module")
def editor(own_site):
    made = own_site.command(
        *("createsuperuser", "--noinput", "--username", "editor", "--email", "e@example.com"),
        DJANGO_SUPERUSER_PASSWORD=PASSWORD,
    )
    assert made.returncode == 0, made.stderr
    return "editor"


def test_an_admin_writes_a_lesson_beside_its_preview(visitor, editor):
    page = visitor.page
    visitor.log_in(editor)
    page.goto("/admin/learning/lesson/add/")
    text, preview = page.get_by_label("Text", exact=True), page.get_by_label("Preview")
    visitor.fill("Title", "Queues")
    visitor.fill("Slug", "queues")
    text.fill("First **in**.\n::: quiz\n:::")
    expect(preview.locator("strong")).to_have_text("in")
    preview.get_by_role("button", name="Line 2").click()
    page.keyboard.type("::: exercise fewest-rolls")
    page.keyboard.press("Control+End")
    visitor.press("Question")
    visitor.press("Question")
    visitor.press("Stepper")
    page.get_by_label("Choose an exercise").select_option("Snakes and Ladders")
    visitor.press("Insert an exercise")
    expect(preview.get_by_role("link", name="Solve it")).to_have_count(2)
    expect(preview.get_by_text("Why it is wrong.")).to_have_count(2)
    expect(preview.locator("[data-words]")).to_contain_text("The queue holds only")
    expect_sound(page)
    page.get_by_label("Published").check()
    visitor.press("Save")
    expect(page.get_by_text("Added.")).to_be_visible()
    assert not page.evaluate(WARNS_ON_LEAVING)
    visitor.follow("View as a learner")
    expect(page.locator("#lesson-meter")).to_contain_text("0 of 4 done")


def test_a_lesson_that_is_deleted_under_its_editor_comes_back_with_its_answers(
    visit, visitor, editor
):
    learner, page = visit(), visitor.page
    learner.page.goto(LESSON)
    answer(learner.page, 1, "Nothing")
    expect(learner.page.locator("#lesson-meter")).to_contain_text("1 of 3 done")
    visitor.log_in(editor)
    page.goto(LESSON)
    visitor.follow("Edit")
    text = page.get_by_label("Text", exact=True)
    text.fill(text.input_value().replace("question seen-again", "question renamed"))

    other = visitor.context.new_page()
    other.goto(page.url)
    other.get_by_role("link", name="Delete…").click()
    expect(other.get_by_text("The list The BFS track loses this step.")).to_be_visible()
    expect_sound(other)
    other.get_by_role("button", name="Delete", exact=True).click()
    expect(other.get_by_text("Deleted “A board game as a graph”")).to_be_visible()

    visitor.press("Save")
    expect(page.get_by_text("was deleted while you were editing")).to_be_in_viewport()
    assert page.evaluate(WARNS_ON_LEAVING)
    visitor.press("Save")
    expect(page.get_by_text("Added.")).to_be_visible()
    assert "question renamed" in text.input_value()
    learner.page.reload()
    expect(learner.page.get_by_role("radio", name="Nothing")).to_be_checked()
