"""An admin with only a browser writes a class and publishes it."""

import pytest
from playwright.sync_api import expect

from problems.formats.kattis.reader import read_package
from tests.browser.steps import expect_text, open_part
from tests.support.shapes import COUNTER

pytestmark = pytest.mark.slow

JAVA = """class Counter {

    public Counter(int start) {

    }

    public void add(int amount) {

    }

    public int total() {

    }
}

/**
 * Counter obj = new Counter(start);
 */
"""
SMALL_NUMBERS = """
def validate(calls, arguments):
    if len(calls) > 30 or any(abs(number) > 99 for each in arguments for number in each):
        raise ValueError("at most 30 calls, with numbers from -99 to 99")
"""


@pytest.fixture
def admin(visit, site):
    admin = visit()
    admin.name = admin.sign_up()
    site.token(admin.name, staff=True)
    admin.page.on("dialog", lambda dialog: dialog.accept())
    admin.page.goto("/admin/problems/problem/add/")
    return admin


def write_statement_and_code(admin):
    open_part(admin, "Statement")
    admin.fill("Statement", "Do as the example does.")
    # Other tests share the site, and count its problems.
    admin.page.get_by_label("Hidden from learners").check()
    admin.press("Save")
    open_part(admin, "Solutions")
    wrong = COUNTER.source.replace("= start", "= 1")
    for kind, source in (("Right solution", COUNTER.source), ("Wrong solution", wrong)):
        admin.follow(kind)
        admin.write(source)
        admin.press("Save")
    open_part(admin, "Rules")
    admin.write(SMALL_NUMBERS)
    admin.press("Save")


def upload(admin, text):
    open_part(admin, "Cases")
    admin.follow("Upload")
    file = {"name": "cases.csv", "mimeType": "text/csv", "buffer": text.encode()}
    admin.page.get_by_label("File", exact=True).set_input_files(file)
    admin.press("Upload")


def harden_publish_and_export(admin, path):
    open_part(admin, "Harden")
    admin.page.get_by_label("seconds").fill("8")
    admin.press("Harden")
    expect_text(admin, "The new cases, from")
    admin.click(admin.page.get_by_role("button", name="to the draft"))
    admin.press("Verify")
    expect_text(admin, "Every check passed")
    admin.press("Publish")
    expect_text(admin, "Published revision 1")
    open_part(admin, "Overview")
    admin.press("Export a package")
    with admin.page.expect_download() as download:
        admin.page.get_by_role("link", name="Download").click()
    download.value.save_as(path)
    return path


def test_a_class_goes_from_pasted_java_to_published(admin, tmp_path):
    admin.fill("Title", "Running Count")
    admin.fill("Signature", JAVA)
    admin.context.clear_cookies(name="sessionid")
    admin.press("Create")
    admin.log_in(admin.name)
    expect(admin.page.get_by_label("Signature")).to_have_value(JAVA)
    admin.press("Create")
    write_statement_and_code(admin)

    open_part(admin, "Cases")
    admin.follow("Type a case")
    admin.fill("Input", "Counter(1)\nadd(2)\ntotal()")
    admin.fill("Answer", "[3]")
    admin.press("Save")
    expect_text(admin, "none is left for call 2, add(2)")
    admin.fill("Answer", "")
    admin.press("Save")
    expect_text(admin, "whose answer is [null,null,3]")
    upload(admin, 'calls;arguments;expected\n["Counter","total"];[[4],[]];[null,true]')
    expect_text(admin, "row 2: answer: call 2, total(): expected an int")
    upload(admin, 'calls;arguments;expected\n["Counter","total"];[[4],[]];[null,4]')
    expect_text(admin, "Added 1 case")

    # One tab renames a method, while the other has a case that calls it open.
    open_part(admin, "Cases")
    admin.follow("case-1")
    admin.fill("Hint", "Start from start.")
    other = admin.new_tab()
    other.page.on("dialog", lambda dialog: dialog.accept())
    other.page.goto(admin.page.url)
    open_part(other, "Signature and limits")
    other.fill("Signature", COUNTER.signature.replace("total", "sum"))
    other.press("Save")
    expect_text(other, "Rewrote 2 cases")
    admin.press("Save")
    expect_text(admin, "Counter(1); add(2); sum()")
    other.page.reload()
    other.fill("Signature", COUNTER.signature)
    open_part(other, "Overview")
    other.page.go_back()
    expect(other.page.get_by_label("Signature", exact=True)).to_have_value(COUNTER.signature)
    other.press("Save")
    expect_text(other, "Rewrote 2 cases")

    task = read_package(harden_publish_and_export(admin, tmp_path / "count.zip")).task
    assert task.style.declaration == COUNTER.signature
