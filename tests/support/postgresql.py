"""A private PostgreSQL on loopback, in a temporary folder that goes with it."""

import os
import secrets
import shutil
import signal
import subprocess
import tempfile
from pathlib import Path
from urllib.parse import quote

import psycopg
from psycopg import sql

from tests.support.real_site import free_port, wait_until

# PostgreSQL refuses to run as root.
_ACCOUNT = "nobody" if os.geteuid() == 0 else None


def programs_folder():
    """Debian keeps the server's programs off the PATH, in a folder for each version."""
    if initdb := shutil.which("initdb"):
        return Path(initdb).resolve().parent
    found = list(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
    assert found, "PostgreSQL is not installed. `scripts/setup --tests` installs it."
    return max(found, key=lambda path: float(path.parts[-3])).parent


class PostgreSQL:
    """It waits for the disk only if it `is_durable`. `url` is of a database that starts empty."""

    def __init__(self, user="ladder", password=None, port=None, options=(), is_durable=False):
        self.port = port or free_port()
        self._user, self._password = user, password or secrets.token_hex(16)
        self._options = [*options, *["-F"] * (not is_durable)]
        self.process = None

    def __enter__(self):
        self._folder = Path(tempfile.mkdtemp(prefix="ladder-postgresql-"))
        try:
            (self._folder / "password").write_text(self._password)
            if _ACCOUNT:
                for path in (self._folder, self._folder / "password"):
                    shutil.chown(path, _ACCOUNT)
            options = ["--auth=scram-sha-256", f"--username={self._user}", "--pwfile=password"]
            initdb = self._spawn("initdb", *options, "--encoding=UTF8", "--no-sync")
            assert initdb.wait() == 0, self.log()
            self.start()
            self.url = self.create_database(self._user)
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_):
        self.crash()
        shutil.rmtree(self._folder)

    def start(self):
        options = ["-h", "127.0.0.1", "-p", str(self.port), "-k", ""]
        self.process = self._spawn("postgres", *options, *self._options)
        wait_until(lambda: self.process.poll() is not None or self._answers())
        assert self.process.poll() is None, self.log()

    def crash(self):
        """Ends it with no checkpoint, so that the next start recovers from the log."""
        if self.process:
            self.process.send_signal(signal.SIGQUIT)
            self.process.wait()

    def create_database(self, name):
        """Returns its URL."""
        with psycopg.connect(self._url_of("postgres"), autocommit=True) as database:
            database.execute(sql.SQL("CREATE DATABASE {}").format(sql.Identifier(name)))
        return self._url_of(name)

    def log(self):
        return (self._folder / "log").read_text()

    def _url_of(self, name):
        return (
            f"postgres://{self._user}:{quote(self._password, safe='')}@127.0.0.1:{self.port}/{name}"
        )

    def _answers(self):
        try:
            psycopg.connect(self._url_of("postgres")).close()
        except psycopg.OperationalError:
            return False
        return True

    def _spawn(self, program, *arguments):
        command = [programs_folder() / program, "-D", "data", *arguments]
        with (self._folder / "log").open("a") as log:
            return subprocess.Popen(
                command, cwd=self._folder, user=_ACCOUNT, stdout=log, stderr=log
            )
