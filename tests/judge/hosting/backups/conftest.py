import secrets
from contextlib import ExitStack
from pathlib import Path

import pytest

from tests.support.real_site import PYTHON_ONLY, Site

RELEASES = Path(__file__).parent / "releases"


@pytest.fixture
def new_site(request, tmp_path):
    """Makes an empty site, on "sqlite" or "postgresql"."""
    with ExitStack() as sites:

        def make(database="sqlite"):
            name = f"site_{secrets.token_hex(4)}"
            settings = {"LADDER_CATALOGUE": "none", "LADDER_SUBMIT_RATE": "off", **PYTHON_ONLY}
            if database == "postgresql":
                server = request.getfixturevalue("postgresql")
                settings["DATABASE_URL"] = server.create_database(name)
            return sites.enter_context(Site(tmp_path / name, **settings))

        yield make


def succeed(site, *arguments, **environment):
    done = site.command(*arguments, **environment)
    assert done.returncode == 0, done.stderr
    return done


def refusal(site, *arguments):
    done = site.command(*arguments)
    assert done.returncode == 2, done.stderr
    assert "Traceback" not in done.stderr
    return done.stderr
