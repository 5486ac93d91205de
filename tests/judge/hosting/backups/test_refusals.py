"""What backup and restore refuse to do, and that they then change nothing."""

import gzip
import io
import os
import random
import stat
import subprocess

import pytest

from judge.hosting.backups.archive import BackupError, Reader
from tests.judge.hosting.backups.tables import RELEASES, run_in, tables_of
from tests.support.commands import refusal, succeed
from tests.support.real_site import LADDER

SOUND = (RELEASES / "0.1.0.backup").read_bytes()
TEXT = gzip.decompress(SOUND)


def edited(old, new):
    assert old in TEXT
    return gzip.compress(TEXT.replace(old, new, 1))


def read_through(contents):
    reader = Reader(io.BytesIO(contents))
    return reader.header, [(header, list(rows)) for header, rows in reader.tables()]


def test_no_flipped_bit_and_no_cut_goes_unnoticed():
    rng = random.Random(1)
    # The ten bytes of gzip's own header hold nothing of the site.
    for place in [*rng.sample(range(10, len(SOUND) - 9), 100), *range(len(SOUND) - 8, len(SOUND))]:
        flipped = bytearray(SOUND)
        flipped[place] ^= 1 << rng.randrange(8)
        for contents in (flipped, SOUND[:place]):
            with pytest.raises(BackupError, match="damaged"):
                read_through(contents)


@pytest.mark.parametrize(
    ("contents", "reason"),
    [
        (b"", "not a file that `ladder backup` wrote"),
        (b"SQLite format 3\0" + bytes(100), "not a file that `ladder backup` wrote"),
        (gzip.compress(b"-- PostgreSQL database dump\n"), "not a file that `ladder backup` wrote"),
        (edited(b'"format":1', b'"format":99'), "later release"),
        (edited(b'{"end":true}\n', b""), "cut short"),
        (SOUND + SOUND, "damaged"),
    ],
    ids=["empty", "database", "dump", "later", "no end", "twice"],
)
def test_a_foreign_file_is_named_as_such(contents, reason):
    with pytest.raises(BackupError, match=reason):
        read_through(contents)


@pytest.mark.slow
@pytest.mark.parametrize("database", ["sqlite", "postgresql"])
def test_a_restore_that_fails_leaves_the_site_as_it_was(new_site, tmp_path, database):
    site, path = new_site(database), tmp_path / "backup"
    site.token("grace")
    key = site.data_directory / "secret-key"
    before = tables_of(site), key.read_text()
    orphan = b'"table":"accounts_apitoken","columns":["id",'
    for contents, reason in (
        (SOUND[:-3], "damaged"),
        (edited(b'"migrations":[', b'"migrations":[["problems","9999_later"],'), "9999_later"),
        (edited(orphan, orphan + b'"colour",'), "damaged"),
        (edited(b'\n[1,"pbkdf2', b'\n[77,"pbkdf2'), "refuses what the backup holds"),
    ):
        path.write_bytes(contents)
        assert reason in refusal(site, "restore", path, "--replace")
    path.write_bytes(SOUND)
    assert "add --replace" in refusal(site, "restore", path)
    assert (tables_of(site), key.read_text()) == before


@pytest.mark.slow
def test_going_back_a_release_drops_the_later_tables_and_nobody_elses(new_site):
    site = new_site()
    site.token("grace")
    statements = [
        "INSERT INTO django_migrations VALUES (999, 'problems', '9999_later', '2031-01-01')",
        "CREATE TABLE problems_later (id integer)",
        "CREATE TABLE account_ledger (id integer)",
    ]
    start = "from django.db import connection\n"
    run_in(site, f"{start}for each in {statements}: connection.cursor().execute(each)")
    succeed(site, "restore", RELEASES / "0.1.0.backup", "--replace")
    names = run_in(site, f"{start}print(*connection.introspection.table_names())").split()
    assert "account_ledger" in names
    assert "problems_later" not in names


@pytest.mark.slow
def test_a_backup_is_private_and_overwrites_nothing_of_value(new_site, tmp_path):
    site, folder = new_site(), tmp_path / "backups"
    folder.mkdir()
    succeed(site, "backup", folder)
    (path,) = folder.iterdir()
    assert stat.S_IMODE(path.stat().st_mode) == 0o600
    for contents, reason in ((SOUND, "This site is empty"), (b"notes", "is not a backup")):
        path.write_bytes(contents)
        assert reason in refusal(site, "backup", path)
        assert path.read_bytes() == contents
    assert list(folder.iterdir()) == [path]


@pytest.mark.slow
def test_a_backup_that_runs_out_of_room_leaves_the_earlier_one(new_site, tmp_path):
    site, path = new_site(), tmp_path / "backups" / "nightly"
    path.parent.mkdir()
    path.write_bytes(SOUND)
    site.token("grace")
    run_in(site, "import os, problems.models as m; m.Blob.objects.keep([os.urandom(1 << 20)])")
    command = ["prlimit", "--fsize=200000", *LADDER, "backup", path]
    done = subprocess.run(
        command, env=os.environ | site.environment, capture_output=True, text=True
    )
    assert (done.returncode, done.stderr) == (
        1,
        f"The backup cannot be written to {path}: File too large.\n",
    )
    assert [each.read_bytes() for each in path.parent.iterdir()] == [SOUND]


@pytest.mark.slow
def test_a_damaged_database_is_named_as_such(new_site, tmp_path):
    site = new_site()
    (site.data_directory / "ladder.sqlite3").write_bytes(b"ruined" * 1000)
    assert "cannot be read" in refusal(site, "backup", tmp_path / "backup")
    assert "new data folder" in refusal(site, "restore", RELEASES / "0.1.0.backup", "--replace")
