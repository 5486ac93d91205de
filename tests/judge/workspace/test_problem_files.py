import re
from dataclasses import replace

import pytest

from judge.ui.rendering.markdown import render_statement
from judge.workspace.byline import byline
from problems.definition.package import Credits, Source
from problems.formats.kattis.reader import read_package
from problems.store.storing import store_package
from tests.problems.formats.building import CONTEST, write_folder

PICTURE = "/problems/double/pictures/plan.svg"


@pytest.fixture
def package(db, tmp_path):
    return read_package(write_folder(tmp_path / "double", CONTEST))


def test_a_problem_s_page_shows_its_picture_attachment_and_credits(client, package):
    store_package(package, publish=True)
    page = client.get("/problems/double/").text
    assert f'<img src="{PICTURE}" alt="A plan">' in page
    assert 'href="/problems/double/attachments/tool.html"' in page
    assert "By An Author · " in page
    assert "CC BY-SA" in page
    assert "author@example.org" not in page


def test_a_picture_is_served_as_what_it_is_and_can_run_nothing(client, package):
    store_package(package, publish=True)
    response = client.get(PICTURE)
    assert response.content == package.pictures["plan.svg"]
    assert response["Content-Type"] == "image/svg+xml"
    assert response["X-Content-Type-Options"] == "nosniff"
    assert {"default-src 'none'", "sandbox"} <= set(response["Content-Security-Policy"].split("; "))
    assert client.get(PICTURE, headers={"If-None-Match": response["ETag"]}).status_code == 304


def test_an_attachment_is_downloaded_and_never_shown(client, package):
    store_package(package, publish=True)
    response = client.get("/problems/double/attachments/tool.html")
    assert response["Content-Type"] == "application/octet-stream"
    assert response["Content-Disposition"] == 'attachment; filename="tool.html"'
    assert client.get("/problems/double/pictures/tool.html").status_code == 404


@pytest.mark.parametrize("was_published", [False, True])
def test_a_draft_s_pictures_are_for_authors_alone(client, admin_client, package, was_published):
    if was_published:
        store_package(replace(package, pictures={}), publish=True)
    store_package(package, publish=False)
    assert client.get(PICTURE).status_code == 404
    assert admin_client.get(PICTURE).status_code == 200


def test_only_a_problem_s_own_pictures_are_fetched():
    text = """![a](./a.PNG) ![b](b.png) ![c](//example.com/a.png) <img src="a.png" onerror="x()">
<img src="https://example.com/a.png"> <img src="/accounts/logout/" srcset="//example.com/a 2x">"""
    html, _ = render_statement(text, "/problems/p/", ("a.png",))
    assert re.findall(r'(?:src\w*|on\w+)="([^"]*)"', html) == ["/problems/p/pictures/a.png"] * 2


def test_credits_stay_text():
    origin = Credits({"authors": ("<b>A",)}, (Source("<i>Cup", "javascript:x()"),))
    assert byline(origin) == "By &lt;b&gt;A · &lt;i&gt;Cup"
