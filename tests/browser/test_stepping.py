"""A learner plays their own code forward and back beside the editor."""

import pytest
from playwright.sync_api import expect

from tests.support.accessibility import AXE, violations
from tests.support.visitor import PHONE, solution

pytestmark = pytest.mark.slow

BOARD = "[[-1, -1], [-1, 3]]"
ZEROES_A_ROW = solution(
    "def zero(row, i):",
    "    row[i] = 0",
    "constructor = '<b>'",
    "for c in range(2):",
    "    zero(board[1], c)",
    "    print(constructor[c])",
    "return 7",
)
CUTS_A_CYCLE = solution(
    "def cut(node):",
    "    node.next = None",
    "head = ListNode(5, ListNode(6, ListNode(7)))",
    "second = head.next.next.next = head.next",
    "cut(second.next)",
    "return second.next.next.val",
)
ENDLESS_JAVASCRIPT = (
    "var snakesAndLadders = function (board) {\n  let i = 0;\n  for (;;) i++;\n};\n"
)


class Player:
    def __init__(self, visitor):
        self.visitor = visitor
        self.root = visitor.page.get_by_role("region", name="Step through it")
        self.slider = self.root.get_by_role("slider", name="Step")
        self.marked = visitor.page.locator(".cm-step-line")

    def start(self, source, given):
        self.visitor.write(source)
        self.visitor.give_input(given)
        self.visitor.press("Step through it")

    def keys(self, *keys):
        expect(self.slider).to_be_visible()
        for key in keys:
            self.visitor.page.keyboard.press(key)

    def variable(self, name):
        return self.root.locator(f"[data-variable='{name}']")


def test_it_plays_by_keys_and_buttons_and_marks_only_the_code_that_ran(member):
    player = Player(member)
    player.start(ZEROES_A_ROW, BOARD)
    player.keys(*["ArrowRight"] * 3)
    expect(player.marked).to_contain_text("zero(board[1], c)")
    expect(player.root.locator("div.is-changed dt")).to_have_text(["c (changed)"])
    expect(player.variable("constructor").locator(".cell")).to_have_text(["<", "b", ">"])

    player.keys("Shift+ArrowRight")
    expect(player.marked).to_contain_text("print(")
    expect(player.variable("board").locator("mark")).to_have_text(["0"])
    member.press("Step back")
    expect(player.variable("row").locator("li").first).to_have_text("00i")
    player.root.get_by_role("button", name="snakesAndLadders line 7").click()
    expect(player.variable("board").locator(".cell")).to_have_text(["-1", "-1", "-1", "3"])
    expect(member.page.locator(".cm-caller-line")).to_contain_text("zero(board[1], c)")

    player.root.get_by_label("Speed").select_option("Fast")
    member.press("Play")
    expect(player.root.get_by_role("heading", name="Wrong answer on this input")).to_be_visible()
    expect(player.root.locator("h3:text-is('Expected') + .output")).to_have_text("1")
    expect(player.root.locator("[data-printed] pre")).to_have_text("< b")
    member.press("First step")
    expect(player.root.locator("[data-printed]")).to_be_hidden()

    earlier = player.root.get_by_text("These steps are of your earlier code.")
    member.choose("java")
    expect(earlier).to_be_visible()
    expect(player.marked).to_have_count(0)
    expect(member.page.get_by_role("button", name="Step through")).to_have_count(0)
    member.choose("python")
    expect(player.marked).to_contain_text("def zero")
    member.write(solution("return 1"))
    expect(earlier).to_be_visible()
    expect(player.marked).to_have_count(0)
    member.press("Step through the new code")
    player.keys("End")
    expect(player.root.get_by_role("heading", name="Right on this input")).to_be_visible()
    member.press("Close the steps")
    expect(player.marked).to_have_count(0)
    expect(member.page.get_by_role("tabpanel", name="Description")).to_be_visible()


def test_on_a_phone_nodes_share_one_drawing_up_to_the_error(visit, login):
    visitor = visit(storage_state=login, **PHONE)
    visitor.context.add_init_script(path=AXE)
    visitor.open_problem()
    player = Player(visitor)
    player.start(CUTS_A_CYCLE, BOARD)
    player.keys("ArrowRight", *["Shift+ArrowRight"] * 2)
    drawing = player.root.get_by_role("img")
    expect(drawing).to_have_accessible_name(
        "Node 1 (head) holds 5, next is node 2. Node 2 (second) holds 6, next is node 3. "
        "Node 3 holds 7, next is node 2."
    )
    expect(drawing).to_be_in_viewport(ratio=1)
    player.keys("ArrowRight", "ArrowRight")
    expect(drawing.locator(".is-far title")).to_have_text(["5", "6"])
    expect(drawing.locator(".node-link")).to_have_count(2)
    player.keys("End")
    expect(visitor.page.locator(".cm-error-line")).to_contain_text("return second")
    expect(player.root.get_by_role("heading", name="Runtime error on this input")).to_be_visible()
    assert violations(visitor.page) == []
    assert visitor.page.evaluate("document.documentElement.scrollWidth") == 360


def test_a_counterexample_is_followed_from_its_page_and_after_an_edit(member):
    player = Player(member)
    member.write(solution("return 4  # submitted"))
    member.press("Submit")
    link = member.page.get_by_role("link", name="Step through it")
    expect(link).to_be_visible(timeout=90_000)
    member.write(solution("return 5  # edited"))
    link.click()
    expect(player.marked).to_contain_text("edited")
    member.press("Step through the submitted code")
    expect(player.marked).to_contain_text("submitted")

    member.page.goto("/submissions/")
    member.follow("Wrong answer")
    member.follow("Step through it")
    expect(player.marked).to_contain_text("submitted")
    member.press("Back to my draft")
    expect(member.editor).to_contain_text("edited")


def test_what_cannot_be_stepped_through_says_why(member):
    player = Player(member)
    member.expected_errors += ["429", "401"]
    player.start("def (", BOARD)
    expect(player.root).to_contain_text("SyntaxError")
    player.start(ZEROES_A_ROW, "[[-1]]")
    expect(player.root).to_contain_text("Input 1 is not valid")
    too_many = {"status": 429, "json": {"detail": "Wait 9 s."}}
    member.page.route("**/api/v1/runs", lambda route: route.fulfill(**too_many), times=1)
    member.press("Step through it")
    expect(player.root.get_by_role("alert")).to_contain_text("Wait 9 s.")
    member.expect_saved()
    member.context.clear_cookies(name="sessionid")
    member.press("Step through it")
    expect(player.root.get_by_role("alert")).to_contain_text("You have been logged out")


def test_an_endless_case_of_a_javascript_run_is_cut_short(member):
    player = Player(member)
    member.choose("javascript")
    member.write(ENDLESS_JAVASCRIPT)
    member.press("Run")
    member.result.get_by_role("button", name="Step through it").click()
    player.keys("End")
    expect(player.marked).to_contain_text("i++")
    expect(player.root.get_by_text("steps are recorded")).to_be_visible()
    expect(player.root.get_by_role("heading", name="Time limit exceeded")).to_be_visible()
