"""The drills in their short form, on both databases."""

import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.drills.full_disk import DISK_BYTES
from tests.support.cluster import DATABASES
from tests.support.enclosure import ROOT, run_enclosed

pytestmark = [pytest.mark.slow, pytest.mark.alone]


@pytest.mark.timeout(600)
def test_every_submission_gets_one_right_verdict_through_every_fault():
    def drill(database):
        command = [sys.executable, "-m", "tests.drills", "--short", "--database", database]
        return subprocess.run(command, cwd=ROOT, capture_output=True, text=True)

    # Side by side, as each spends most of its time waiting.
    with ThreadPoolExecutor() as threads:
        for done in threads.map(drill, DATABASES):
            assert done.returncode == 0, done.stdout + done.stderr
            assert "Each of 80 submissions has one right verdict" in done.stdout


@pytest.mark.parametrize("database", DATABASES)
def test_a_full_disk_gives_a_clear_error_and_damages_nothing(database):
    # Not below tmp_path, which PostgreSQL's account may not enter.
    with tempfile.TemporaryDirectory() as disk:
        mount = ["--size", DISK_BYTES, "--tmpfs", disk]
        done = run_enclosed(mount, "tests.drills.full_disk", database, disk)
    assert done.returncode == 0, done.stdout
