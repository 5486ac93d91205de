"""The BFS stepper, as a learner plays it and changes its board."""

import pytest
from playwright.sync_api import expect


class Stepper:
    def __init__(self, visitor, address):
        self.page = visitor.page
        self.page.goto(address)
        self.root = self.page.locator("bfs-stepper").first
        self.words = self.root.locator("[data-words]")
        self.board = self.root.locator(".stepper-board")
        expect(self.words).to_contain_text("The queue holds only")

    def press(self, name):
        self.root.get_by_role("button", name=name, exact=True).click()

    def keys(self, *keys):
        for key in keys:
            self.board.press(key)

    def point_at(self, square):
        # By its number, so that the test does not share the script's idea of where it is.
        self.board.locator(f".numeral:text-is('{square}')").click(force=True)

    def expect_state(self, queue, visited):
        """In the lists, and on the board."""
        expect(self.root.get_by_label("Queue").locator("li")).to_have_text([*map(str, queue)])
        chips = self.root.get_by_label("Visited squares").locator("li")
        expect(chips).to_have_text([*map(str, visited)])
        painted = self.board.locator(".tile").evaluate_all(
            "tiles => tiles.flatMap((tile, square) => tile.matches('.is-queued') ? [square] : [])"
        )
        assert painted == sorted(queue)
        expect(self.board.locator("g:not(.is-unknown) > .count")).to_have_count(len(visited))


@pytest.fixture
def stepper(guest):
    return Stepper(guest, "/stepper/?last=15&jumps=2>8,8>15")


def test_it_steps_forward_and_back_by_button_and_by_key(stepper):
    stepper.expect_state([0], [0])
    for _ in range(3):
        stepper.press("Step forward")
    expect(stepper.words).to_contain_text("land on 2 and climb to 8")
    stepper.expect_state([1, 8], [0, 1, 8])
    stepper.keys("End")
    expect(stepper.words).to_contain_text("the answer is 2 rolls")
    stepper.keys("ArrowRight", "Home", "ArrowLeft", *["ArrowRight"] * 3, "ArrowLeft")
    stepper.expect_state([1], [0, 1])

    size = stepper.root.get_by_label("Size of a step")
    size.select_option("Square by square")
    stepper.keys("ArrowRight", "ArrowRight")
    expect(stepper.words).to_have_text("Try each roll from 1. New at 2 rolls: 7.")
    stepper.expect_state([8, 3, 4, 5, 6, 7], [0, 1, 8, 3, 4, 5, 6, 7])
    size.select_option("Round by round")
    expect(stepper.words).to_contain_text("at 0 rolls. New at 1 roll: 1, 8, 3, 4, 5, 6.")
    stepper.keys("ArrowRight")
    expect(stepper.words).to_contain_text("New at 2 rolls: 7, 9, 10, 11, 12, 13, 14, 15.")


def test_it_plays_only_when_asked_and_stops_at_the_end(visit):
    visitor = visit(reduced_motion="reduce")
    clock = visitor.page.clock
    clock.install(time=0)
    clock.pause_at(3600)
    stepper = Stepper(visitor, "/stepper/?last=3")
    tile = stepper.board.locator(".tile").first
    expect(tile).to_have_css("transition-duration", "0s")
    clock.run_for(5000)
    stepper.expect_state([0], [0])
    stepper.press("Play")
    clock.run_for(2000)
    stepper.keys("Space")
    clock.run_for(5000)
    stepper.expect_state([1, 2], [0, 1, 2])
    stepper.keys("Space")
    clock.run_for(20_000)
    expect(stepper.words).to_contain_text("the answer is 1 roll")
    expect(stepper.root.get_by_role("button", name="Play")).to_be_visible()
    visitor.page.emulate_media(reduced_motion="no-preference")
    expect(tile).not_to_have_css("transition-duration", "0s")


def test_the_board_is_changed_by_pointing_or_typing_and_a_bad_one_is_explained(stepper):
    root, jumps = stepper.root, stepper.root.get_by_label("Jumps, as")
    stepper.press("To the end")
    root.get_by_text("Change the board").click()
    stepper.point_at(5)
    stepper.point_at(15)
    expect(stepper.words).to_contain_text("the answer is 1 roll: 0 → 5 ↑ 15")
    expect(stepper.board.get_by_role("img", name="5 to 15")).to_be_visible()
    stepper.point_at(5)
    expect(jumps).to_have_value("2>8, 8>15")
    expect(stepper.words).to_contain_text("the answer is 2 rolls")

    jumps.fill("2>80")
    jumps.press("Enter")
    expect(root.get_by_role("alert")).to_contain_text("square 80 is past the last square")
    expect(stepper.words).to_contain_text("the answer is 2 rolls")
    jumps.fill("1>0 2>0 3>0 4>0 5>0 6>0")
    stepper.press("Apply")
    expect(stepper.words).to_contain_text("The answer is -1")
    expect(root.get_by_role("alert")).to_be_hidden()
    assert "jumps=1%3E0" in stepper.page.url
    stepper.press("Random jumps")
    expect(stepper.words).to_contain_text("the answer is")
    stepper.press("Reset")
    expect(stepper.board.get_by_role("img", name="2 to 8, 8 to 15. Snakes: none")).to_be_visible()
    expect(stepper.words).to_contain_text("the answer is 2 rolls")


@pytest.fixture(params=["before the release", "after the click"])
def typed(request, stepper):
    """Types a jump. Returns the function that clicks, with the server's answer early or late."""
    stepper.root.get_by_text("Change the board").click()
    stepper.page.get_by_label("Jumps, as").fill("2>8, 8>15, 3>5")

    def click(target):
        held = []
        stepper.page.route("**/stepper/?*", lambda route: held.append(route), times=1)
        target.hover(force=True)
        with stepper.page.expect_event("requestfinished"):
            stepper.page.mouse.down()
            while not held:
                stepper.page.wait_for_timeout(10)
            if request.param == "after the click":
                stepper.page.mouse.up()
            held[0].continue_()
        if request.param == "before the release":
            stepper.page.wait_for_timeout(100)
            stepper.page.mouse.up()

    return click


@pytest.mark.slow
@pytest.mark.parametrize(
    ("squares", "jumps"), [([2], "3>5, 8>15"), ([4, 6], "2>8, 3>5, 4>6, 8>15")]
)
def test_a_typed_jump_and_the_click_that_follows_both_count(stepper, typed, squares, jumps):
    typed(stepper.board.locator(f".numeral:text-is('{squares[0]}')"))
    for square in squares[1:]:
        stepper.point_at(square)
    expect(stepper.page.get_by_label("Jumps, as")).to_have_value(jumps)


@pytest.mark.slow
def test_play_after_typing_plays_the_typed_board(stepper, typed):
    typed(stepper.root.get_by_role("button", name="Play", exact=True))
    expect(stepper.words).to_contain_text("land on 3 and climb to 5")


@pytest.mark.slow
def test_a_click_does_not_overwrite_a_refused_jump(stepper):
    stepper.root.get_by_text("Change the board").click()
    stepper.page.get_by_label("Jumps, as").fill("2>8, 3>55")
    stepper.point_at(2)
    expect(stepper.root.get_by_role("status")).to_contain_text("Mend that first")
    expect(stepper.page.get_by_label("Jumps, as")).to_have_value("2>8, 3>55")
