"""Ladder as people install it: in a new virtual environment, far from any checkout."""

import json
import os
import shutil
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest
from playwright.sync_api import expect

from problems.formats.kattis.reader import fingerprint
from problems.store.bundled import bundled_packages
from tests.support.real_site import PYTHON_ONLY, Site
from tests.support.visitor import FLAGSHIP, RIGHT, ROOT, Visitor

pytestmark = [pytest.mark.slow, pytest.mark.timeout(900)]

UV = Path(sys.executable).with_name("uv")
PINNED = ("--constraint", ROOT / "requirements.lock")
WITH_LIBRARIES = (
    (ROOT / "problems/catalogue/snakes-and-ladders/submissions/accepted/bfs.js")
    .read_text()
    .replace("const n = board.length;", "const n = new Queue([_.size(board)]).dequeue();")
)
DESCRIBE = """
import django, json
django.setup()
from problems.store.bundled import CATALOGUE, bundled_packages
from problems.formats.kattis.reader import fingerprint
prints = {slug: fingerprint(path) for slug, path in bundled_packages().items()}
print(json.dumps([str(CATALOGUE.parents[1]), prints]))
"""


def run(*command, **environment):
    done = subprocess.run(command, env=os.environ | environment, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done


@pytest.fixture(autouse=True)
def elsewhere(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("PYTHONPATH", raising=False)


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    """What a commit of the working tree would hold: nothing that was built."""
    folder = tmp_path_factory.mktemp("repository") / "ladder.git"
    run("git", "init", "--quiet", "--bare", folder)
    git = ["git", "-C", ROOT, f"--git-dir={folder}", f"--work-tree={ROOT}"]
    settings = ["user.name=test", "user.email=test@example.com", "commit.gpgsign=false"]
    run(*git, "add", "--all")
    run(*git, *(word for each in settings for word in ("-c", each)), "commit", "--message=All")
    return folder


def install_wheel(repository, **environment):
    """Returns what the build printed."""
    run("git", "clone", repository, "clone")
    built = run(UV, "build", "--python", sys.executable, "--out-dir=dist", "clone", **environment)
    shutil.rmtree("clone")
    run(UV, "venv", "--python", sys.executable, "environment")
    run(UV, "pip", "install", "--python=environment", *PINNED, *Path("dist").glob("*.whl"))
    return built.stderr


@contextmanager
def signed_up_on_the_installed_site(browser, **settings):
    with Site(Path("data").resolve(), migrates_itself=True, **settings) as site:
        site.serve("up", "--workers", 1, program=[Path("environment/bin/ladder").resolve()])
        visitor = Visitor(browser, site.url)
        visitor.sign_up()
        visitor.page.goto(FLAGSHIP)
        expect(visitor.page.locator(".site-header")).to_have_css("display", "flex")
        yield visitor
        visitor.context.close()
        assert visitor.faults == []


def assert_nothing_is_missing(repository):
    python = Path("environment/bin/python")
    described = run(python, "-c", DESCRIBE, DJANGO_SETTINGS_MODULE="judge.settings")
    folder, prints = json.loads(described.stdout)
    assert Path(folder).is_relative_to(Path("environment").resolve())
    assert prints == {slug: fingerprint(path) for slug, path in bundled_packages().items()}
    listing = [
        "ls-tree",
        "-rz",
        "--name-only",
        "HEAD",
        "judge",
        "submissions",
        "problems",
        "sandbox",
    ]
    names = run("git", "-C", repository, *listing).stdout.split("\0")
    assert [name for name in names if not Path(folder, name).exists()] == []


def solve_in_the_editor(visitor, language, source):
    visitor.choose(language)
    expect(visitor.page.locator(".cm-editor")).to_contain_text("snakesAndLadders")
    visitor.write(source)
    visitor.press("Submit")
    visitor.expect_heading("Accepted")
    assert visitor.page.evaluate("[...document.fonts].some((font) => font.status === 'loaded')")


def test_a_wheel_serves_the_editor_and_judges_with_javascripts_libraries(browser, repository):
    assert "_.size" in WITH_LIBRARIES
    install_wheel(repository)
    assert_nothing_is_missing(repository)
    with signed_up_on_the_installed_site(browser, **PYTHON_ONLY | {"LADDER_NODE": ""}) as visitor:
        solve_in_the_editor(visitor, "javascript", WITH_LIBRARIES)


def test_pip_installs_the_same_from_a_git_url(browser, repository):
    run(sys.executable, "-m", "venv", "environment")
    run("environment/bin/pip", "install", *PINNED, f"git+{repository.as_uri()}")
    assert_nothing_is_missing(repository)
    with signed_up_on_the_installed_site(browser, **PYTHON_ONLY) as visitor:
        solve_in_the_editor(visitor, "python", RIGHT)


def test_built_without_npm_it_warns_and_judges_from_a_text_area(browser, repository):
    assert "npm was not found" in install_wheel(repository, PATH="")
    with signed_up_on_the_installed_site(browser, **PYTHON_ONLY) as visitor:
        visitor.page.locator("textarea#source").fill(RIGHT)
        visitor.press("Submit")
        visitor.expect_heading("Accepted")
        expect(visitor.page.locator(".cm-editor")).to_have_count(0)
