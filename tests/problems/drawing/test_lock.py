"""The lock shows a best route, click by click, and the codes at which it jams."""

import pytest

from problems.drawing.lock import MOST_CODES
from tests.problems.drawing.test_drawings import description, drawn, parts


def lock(start, goal, jammed, **options):
    settings = {"name": "lock", "start": "a", "goal": "b", **options}
    return drawn(settings, a=("string", start), b=("string", goal), c=("string[]", jammed))


def test_a_route_goes_round_a_jam_and_marks_each_wheel_that_turns():
    drawing = lock("00", "19", ["10"])
    assert drawing.caption == "A best route takes 2 clicks."
    assert description(drawing).endswith("Jammed: 10. A best route: 00, 09, 19.")
    assert "".join(each.text for each in parts(drawing, "value")) == "00091910"
    assert len(parts(drawing, "look-amber")) == len(parts(drawing, "look-red")) == 2


@pytest.mark.parametrize("jammed", [["0"], ["5"], ["1", "9"]])
def test_a_lock_that_cannot_be_opened_says_so(jammed):
    assert lock("0", "5", jammed).caption == "No route leads from 0 to 5."


def test_the_route_can_be_left_out():
    drawing = lock("0", "5", [], route=False)
    assert [each.text for each in parts(drawing, "value")] == ["0", "5"]
    assert drawing.caption == ""


def test_a_long_list_is_cut_and_the_caption_says_so():
    drawing = lock("000", "001", [str(code) for code in range(500, 600)])
    assert len(parts(drawing, "look-red")) == 3 * MOST_CODES
    assert f"first {MOST_CODES} codes" in drawing.caption


@pytest.mark.parametrize("code", ["", "12345", "a", "²", "<b>", "12"])
def test_a_code_that_does_not_fit_the_lock_gives_a_reason(code):
    for drawing in (lock(code, "1", []), lock("1", code, []), lock("1", "2", [code])):
        assert not drawing.svg
        assert "digits" in drawing.caption
