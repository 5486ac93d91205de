"""The staff's page of workers and the queue, while the queue is busy."""

import pytest
from playwright.sync_api import expect

from tests.support.accessibility import AXE, FIND_VIOLATIONS
from tests.support.visitor import PHONE, RIGHT

# It is accepted, so no diagnosis follows.
SLOW = RIGHT.replace("n = len(board)", "n = len(board); time.sleep(0.02)") + "import time"


@pytest.mark.slow
def test_staff_find_the_page_and_follow_a_job_to_its_submission(visit, site):
    admin = visit(**PHONE)
    admin.context.add_init_script(path=AXE)
    site.token(admin.sign_up(), staff=True)
    api, page = site.api("queuer"), admin.page
    page.goto("/admin/")
    paths = [api.send_work(SLOW, problem="snakes-and-ladders") for _ in range(6)]
    admin.follow("Workers and the queue")
    expect(page.get_by_role("region", name="Workers")).to_contain_text("Python")
    expect(page.locator(".notice")).to_have_count(0)
    for theme in ("light", "dark"):
        page.emulate_media(color_scheme=theme)
        assert page.evaluate(FIND_VIOLATIONS) == []
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["viewport"]["width"]
    admin.follow(paths[-1].replace("s/", ":"))
    expect(page.get_by_text("time.sleep(0.02)")).to_be_visible()
    # Other tests share the site.
    for path in paths:
        api.result(path)
