"""releases/ holds an archive that each release's own code filled. None is ever changed or removed.

data/         its data folder: `add` is a function and has a draft, `halve` reads stdin, and
              `knight-moves` is bundled; `ada` has a token, a note and four submissions
replies.json  what its API told `ada`, by route
catalogue/    the bundled package, as the release shipped it
exported/     each published revision, as `ladder export_problem` wrote it
"""

import json
import shutil
from unittest.mock import ANY

import pytest

from tests.judge.hosting.backups.tables import RELEASES, run_in
from tests.judge.hosting.backups.test_every_release_restores import PASSWORD, TOKEN
from tests.support import addition
from tests.support.commands import succeed
from tests.support.real_site import Api, query

pytestmark = pytest.mark.slow

REVISIONS = """
SELECT slug, number, content_digest FROM problems_revision
JOIN problems_problem problem ON problem.id = problem_id ORDER BY slug, number
"""


@pytest.fixture(params=sorted(path.name for path in RELEASES.glob("*.tar.xz")))
def release(request, tmp_path):
    shutil.unpack_archive(RELEASES / request.param, tmp_path / "release")
    return tmp_path / "release"


@pytest.fixture
def old_site(new_site, release):
    site = new_site()
    shutil.copytree(release / "data", site.data_directory, dirs_exist_ok=True)
    return site


def without_new_keys(reply, old):
    """Replies may gain fields."""
    if isinstance(reply, dict) and isinstance(old, dict):
        return {key: without_new_keys(reply[key], old[key]) for key in reply if key in old}
    if isinstance(reply, list) and isinstance(old, list) and len(reply) == len(old):
        return list(map(without_new_keys, reply, old))
    return reply


def test_the_site_starts_on_the_folder_and_tells_what_it_told(old_site, release):
    revisions = query(old_site, REVISIONS)
    old_site.serve("up", "--workers", "1")
    headers = {"Authorization": f"Bearer {TOKEN}"}
    with Api(base_url=f"{old_site.url}/api/v1/", headers=headers, trust_env=False) as api:
        for route, old in json.loads((release / "replies.json").read_text()).items():
            if "starter_code" in old:  # It is not stored.
                old["starter_code"] = ANY
            assert without_new_keys(api.get(route).json(), old) == old
        api.timeout = 90
        assert api.judge("print(int(input()) / 2)", problem="halve")["verdict"] == "accepted"
        assert api.diagnosis(api.send_work(addition.WRONG))["trap"] == "minus"
    assert query(old_site, REVISIONS) == revisions


def test_the_password_and_the_draft_are_as_they_were(old_site):
    use = f"""
from judge.hosting.preparing import migrate
from judge.users.models import User
from problems.models import Problem
from problems.store.differences import draft_differences
migrate()
print(User.objects.get(username="ada").check_password({PASSWORD!r}))
print(*draft_differences(Problem.objects.get(slug="add")), sep="\\n")
"""
    assert run_in(old_site, use).splitlines() == ["True", "Cases added: secret/1-2"]


def test_a_bundled_problem_whose_wording_is_new_keeps_its_revision(old_site, release):
    revisions = query(old_site, REVISIONS)
    (release / "catalogue/knight-moves/statement/problem.en.md").write_text("Reworded.\n")
    load = f"""
from judge.hosting.preparing import migrate
from problems.store import bundled
migrate()
bundled.CATALOGUE = Path({str(release / "catalogue")!r})
print(bundled.load_catalogue(only="knight-moves"))
"""
    assert run_in(old_site, load) == "{}"
    reworded = "SELECT slug FROM problems_problem WHERE statement LIKE 'Reworded.%'"
    assert query(old_site, reworded) == [("knight-moves",)]
    assert query(old_site, REVISIONS) == revisions


def test_exported_packages_import_as_the_very_revisions_that_they_were(new_site, old_site, release):
    published = [row for row in query(old_site, REVISIONS) if row[1]]
    wording = "SELECT slug, title, statement, topics, attachments FROM problems_problem ORDER BY 1"
    site = new_site()
    succeed(site, "import_problem", release / "exported", "--publish", "--skip-verify")
    assert query(site, REVISIONS) == published
    assert query(site, wording) == query(old_site, wording)
