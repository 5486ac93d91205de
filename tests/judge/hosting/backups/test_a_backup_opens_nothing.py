"""Whoever gets hold of a backup gets no way into the site, before a restore or after it."""

import gzip
import json
import os
import stat
import subprocess

import pytest

from tests.judge.hosting.backups.tables import RELEASES, run_in
from tests.support.commands import succeed
from tests.support.real_site import LADDER

LOG_IN = """
from django.test import Client
from judge.users.models import User
from judge.accounts.passwords import password_link
from judge.users.tokens import create_token
user, client = User.objects.create_user("ada", password="seven-rungs-up"), Client()
client.force_login(user)
link = password_link(user, "")
Client(SERVER_NAME="localhost").get(link)
print(link, client.session.session_key, create_token(user, "laptop"))
"""
SESSIONS = "from django.contrib.sessions.models import Session; print(Session.objects.count())"


@pytest.mark.slow
def test_it_holds_no_key_login_or_link_and_a_restore_brings_none_back(new_site, tmp_path):
    site, path = new_site(), tmp_path / "backup"
    succeed(site, "migrate")
    link, login, token = run_in(site, LOG_IN).split()
    key = (site.data_directory / "secret-key").read_text()
    path.touch()
    path.chmod(0o644)
    with path.open("wb") as file:
        environment = os.environ | site.environment
        subprocess.run([*LADDER, "backup", "-"], env=environment, stdout=file, check=True)
    assert stat.S_IMODE(path.stat().st_mode) == 0o600
    text = gzip.decompress(path.read_bytes()).decode()
    assert '"ada"' in text
    secrets = [key, login, token, link.split("-")[-1].strip("/"), "seven-rungs-up"]
    assert [secret for secret in secrets if secret in text] == []

    opens = "from django.test import Client\n"
    opens += f"print(Client(SERVER_NAME='localhost').get({link!r}).status_code == 302)"
    assert run_in(site, f"{SESSIONS}\n{opens}").split() == ["2", "True"]
    succeed(site, "restore", path, "--replace")
    assert run_in(site, f"{SESSIONS}\n{opens}").split() == ["0", "False"]


@pytest.mark.slow
def test_the_key_and_logins_in_an_old_backup_are_left_behind(new_site, tmp_path):
    site, path = new_site(), tmp_path / "backup"
    lines = gzip.decompress((RELEASES / "0.1.0.backup").read_bytes()).decode().splitlines()
    lines[1] = json.dumps(json.loads(lines[1]) | {"secret_key": "known"})
    place = next(n for n, line in enumerate(lines) if '"table":"django_session"' in line)
    lines.insert(place + 1, json.dumps(["login", "data", "2099-01-01T00:00:00+00:00"]))
    path.write_bytes(gzip.compress("\n".join([*lines, ""]).encode()))
    (site.data_directory / "secret-key").write_text("known")
    succeed(site, "restore", path)
    assert run_in(site, SESSIONS) == "0"
    assert (site.data_directory / "secret-key").read_text() != "known"
