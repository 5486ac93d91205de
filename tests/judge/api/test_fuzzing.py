"""schemathesis sends a real site whatever its OpenAPI description suggests, valid or not.

The site is on PostgreSQL, which refuses more than SQLite does: NUL, and numbers that are too large.
"""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.judge.api.fuzz_hooks import REAL
from tests.support.real_site import PYTHON_ONLY, Site

CHECKS = "not_a_server_error,response_schema_conformance"


@pytest.mark.slow
@pytest.mark.timeout(400)
def test_schemathesis_finds_no_server_error(tmp_path, postgresql):
    settings = {"DATABASE_URL": postgresql.create_database("fuzzed"), "LADDER_SUBMIT_RATE": "off"}
    with Site(tmp_path, **PYTHON_ONLY, **settings) as site:
        site.serve("up", "--workers", 1)
        api = site.api("fuzzer")
        api.judge(REAL["source"], problem=REAL["problem"])
        # Its steps are then checked against the schema.
        source = "class Solution:\n    def snakesAndLadders(self, board):\n        return 1 // 0"
        api.judge(source, route="runs", problem=REAL["problem"], trace=True)
        options = {
            "--header": f"Authorization: {api.headers['Authorization']}",
            "--checks": CHECKS,
            "--phases": "coverage,fuzzing",
            "--seed": os.environ.get("FUZZ_SEED", "1"),
            "--max-examples": os.environ.get("FUZZ_EXAMPLES", "25"),
            "--max-redirects": "0",
            "--request-timeout": "130",
            "--generation-database": "none",
            "--suppress-health-check": "all",
        }
        done = subprocess.run(
            [
                *(Path(sys.executable).with_name("schemathesis"), "run", "--no-color"),
                *(word for option in options.items() for word in option),
                f"{site.url}/api/v1/openapi.json",
            ],
            env=os.environ
            | {"SCHEMATHESIS_HOOKS": str(Path(__file__).with_name("fuzz_hooks.py"))}
            | {"no_proxy": "127.0.0.1"},
            cwd=tmp_path,
            capture_output=True,
            text=True,
        )
        print(done.stdout)
        assert done.returncode == 0, done.stderr + site.log()
        assert "Traceback" not in site.log()
        # It got past the front door.
        assert api.get("submissions").json()["count"] > 1
        assert api.get(f"me/notes/{REAL['slug']}").json()["version"] > 0
