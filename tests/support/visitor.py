"""A person at a browser: what they do on Ladder's pages, and what went wrong while they did."""

import copy
import secrets
from pathlib import Path

from playwright.sync_api import expect

ROOT = Path(__file__).parents[2]
FLAGSHIP = "/problems/snakes-and-ladders/"
RIGHT = (ROOT / "problems/catalogue/snakes-and-ladders/submissions/accepted/bfs.py").read_text()
PASSWORD = "seven rungs up"
PHONE = {"viewport": {"width": 360, "height": 740}, "is_mobile": True, "has_touch": True}
PASTE = """(editor, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    editor.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
}"""
POLICY_FAULT = "Against the content security policy:"
REPORT_VIOLATIONS = f"""addEventListener("securitypolicyviolation", (event) => console.warn(
    "{POLICY_FAULT}", event.effectiveDirective, event.blockedURI, "in", event.documentURI
), true)"""


def solution(*lines):
    body = "".join(f"        {line}\n" for line in lines)
    return f"class Solution:\n    def snakesAndLadders(self, board):\n{body}"


class Visitor:
    # Those of all visitors, however they were made. No test can list one as expected.
    policy_faults = []

    def __init__(self, browser, address, **options):
        self.faults = []
        # Tests that have a request refused list here what Chromium will log of it.
        self.expected_errors = []
        self.address = address
        # Where else the test means the browser to go.
        self.other_sites = []
        self.context = browser.new_context(base_url=address, **options)
        self.context.on("request", self._check_request)
        self.context.add_init_script(REPORT_VIOLATIONS)
        self.context.on("response", self._check_policy)
        self.context.on("console", self._check_console)
        self.context.on("weberror", lambda error: self.faults.append(str(error.error)))
        self._open_tab()

    def new_tab(self):
        other = copy.copy(self)
        other._open_tab()
        return other

    def _open_tab(self):
        self.page = self.context.new_page()
        self.editor = self.page.get_by_role("textbox", name="Code")
        self.result = self.page.locator("[data-result]")

    def _check_request(self, request):
        if not any(
            request.url.startswith(f"{site}/") for site in (self.address, *self.other_sites)
        ):
            self.faults.append(f"A request left the site: {request.url}")

    def _check_policy(self, response):
        is_page = response.headers.get("content-type", "").startswith("text/html")
        if (
            is_page
            and response.url.startswith(f"{self.address}/")
            and response.request.is_navigation_request()
        ):
            policy = response.headers.get("content-security-policy", "")
            is_redirect = "location" in response.headers
            if not is_redirect and ("default-src" not in policy or "unsafe-" in policy):
                self._note_policy_fault(f"{response.url} has no strict policy: {policy!r}")

    def _note_policy_fault(self, fault):
        self.faults.append(fault)
        self.policy_faults.append(fault)

    def _check_console(self, message):
        if message.text.startswith(POLICY_FAULT):
            self._note_policy_fault(message.text)
        is_expected = any(text in message.text for text in self.expected_errors)
        if message.type == "error" and not is_expected:
            self.faults.append(f"{message.text} at {message.location['url']}")

    def click(self, element):
        """Playwright's own returns before the next page has its styles and scripts."""
        element.click()
        self.page.wait_for_load_state()

    def press(self, button):
        self.click(self.page.get_by_role("button", name=button, exact=True))

    def follow(self, link):
        self.click(self.page.get_by_role("link", name=link, exact=True).first)

    def fill(self, label, text):
        self.page.get_by_label(label, exact=True).fill(text)

    def sign_up(self):
        """From the sign-up page if it is open. Returns the new name."""
        if "/accounts/signup/" not in self.page.url:
            self.page.goto("/accounts/signup/")
        name = f"learner-{secrets.token_hex(4)}"
        self.fill("Username", name)
        self.fill("Email (optional)", f"{name}@example.com")
        self.fill("Password", PASSWORD)
        self.fill("Password again", PASSWORD)
        self.press("Sign up")
        self.expect_logged_in(name)
        return name

    def log_in(self, name, password=PASSWORD):
        if "/accounts/login/" not in self.page.url:
            self.page.goto("/accounts/login/")
        self.fill("Username or email", name)
        self.fill("Password", password)
        self.press("Log in")
        self.expect_logged_in(name)

    def expect_logged_in(self, name):
        expect(self.page.get_by_label(f"Account of {name}")).to_be_visible()
        self.page.wait_for_load_state()

    def log_out(self):
        self.page.get_by_label("Account of").click()
        self.press("Log out")
        expect(self.page.get_by_text("You are logged out.")).to_be_visible()

    def open_problem(self, path=FLAGSHIP):
        self.page.goto(path)
        expect(self.editor).to_be_visible()

    def write(self, source):
        """Pastes over all that is in the editor."""
        self.editor.focus()
        self.page.keyboard.press("Control+a")
        self.editor.evaluate(PASTE, source)

    def expect_saved(self):
        expect(self.page.locator("#draft-status")).to_have_text("Draft saved")

    def choose(self, language):
        self.page.get_by_label("Language", exact=True).select_option(language)

    def give_input(self, text, number=1):
        self.page.get_by_role("tab", name="Input").click()
        self.page.get_by_label("My own input").check()
        self.page.get_by_role("textbox", name=f"Input {number}").fill(text)

    def expect_heading(self, text):
        expect(self.result.get_by_role("heading", level=2)).to_have_text(text)

    def shown(self, heading):
        """A box of the case that is on show."""
        return self.result.locator(f"h3:text-is('{heading}') + .output").filter(visible=True)
