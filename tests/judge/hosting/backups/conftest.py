import secrets
from contextlib import ExitStack

import pytest

from tests.support.real_site import PYTHON_ONLY, Site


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
