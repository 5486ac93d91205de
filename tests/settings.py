"""The site's settings with a throwaway data folder, whatever the environment says."""

import atexit
import os
import shutil
import tempfile

for _name in ("DATABASE_URL", "REDIS_URL", "EMAIL_URL", "LADDER_SUBMIT_RATE"):
    os.environ.pop(_name, None)
os.environ["LADDER_DATA_DIR"] = tempfile.mkdtemp(prefix="ladder-tests-")
# Many tests start a site of their own, and loading every problem would take most of their time.
os.environ["LADDER_CATALOGUE"] = "snakes-and-ladders"
atexit.register(shutil.rmtree, os.environ["LADDER_DATA_DIR"], ignore_errors=True)

from judge.settings import *  # noqa: E402, F403

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
