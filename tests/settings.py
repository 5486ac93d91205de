"""The site's settings with a throwaway data folder, whatever the environment says.

With LADDER_TEST_DATABASE=postgresql, Django's test database is in a private PostgreSQL.
"""

import atexit
import os
import re
import shutil
import tempfile
from contextlib import ExitStack
from importlib import import_module

_OF_A_SITE = re.compile(
    "(DATABASE|REDIS|EMAIL)_URL|FORWARDED_ALLOW_IPS"
    "|LADDER_(SUBMIT|URL|SIGNUP|LOGIN|PROXY|HSTS|GITHUB|GOOGLE|OIDC|METRICS)"
)
for _name in filter(_OF_A_SITE.match, [*os.environ]):
    del os.environ[_name]
os.environ["LADDER_DATA_DIR"] = tempfile.mkdtemp(prefix="ladder-tests-")
# Many tests start a site of their own, and loading every problem would take most of their time.
os.environ["LADDER_CATALOGUE"] = "snakes-and-ladders"
atexit.register(shutil.rmtree, os.environ["LADDER_DATA_DIR"], ignore_errors=True)

from judge.config.database import database_settings  # noqa: E402
from judge.settings import *  # noqa: E402, F403

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]

POSTGRESQL = os.environ.pop("LADDER_TEST_DATABASE", "") == "postgresql"
if POSTGRESQL:
    _servers = ExitStack()
    atexit.register(_servers.close)
    # By name, as mypy reads this module and would follow an import into the tests.
    _url = _servers.enter_context(import_module("tests.support.postgresql").PostgreSQL()).url
    DATABASES = {"default": database_settings(_url, DATA_DIR)}  # noqa: F405
