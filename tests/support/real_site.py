"""Real `ladder` processes on a data folder of their own, and a client for their API."""

import atexit
import os
import shutil
import signal
import socket
import sqlite3
import subprocess
import sys
import tempfile
import time
from contextlib import closing, suppress
from functools import cache
from pathlib import Path

import httpx
import psutil

from sandbox.languages import LANGUAGES
from tests.support import addition

LADDER = [sys.executable, str(Path(__file__).parents[2] / "manage.py")]
# Settings for a site that starts quickly.
PYTHON_ONLY = {
    each.toolchain.setting: "no-such-program"
    for name, each in LANGUAGES.items()
    if name != "python" and each.toolchain.is_wanted
}
# Below those that the kernel hands out, so that none is taken while its server is down.
_PORTS = iter(range(21_000, 32_000))
_claims = []


def free_port():
    """No other process of the tests is given it while this one lives."""
    for port in _PORTS:
        claim = socket.socket(socket.AF_UNIX)
        try:
            claim.bind(f"\0ladder-test-port-{port}")
            socket.create_server(("127.0.0.1", port)).close()
        except OSError:
            claim.close()
        else:
            _claims.append(claim)
            return port
    raise AssertionError("No port is free.")


def wait_until(condition, seconds=60, pause=0.03):
    """Returns the condition's first true value."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, f"Waited {seconds} s in vain."
        time.sleep(pause)
    return value


def is_alive(process):
    with suppress(psutil.NoSuchProcess):
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    return False


class Api(httpx.Client):
    def send_work(self, source, route="submissions", problem="add", language="python", **more):
        body = {"problem": problem, "language": language, "source": source, **more}
        reply = self.post(route, json=body)
        assert reply.status_code == 202, reply.text
        return f"{route}/{reply.json()['id']}"

    def result(self, path, wait=60):
        return self.get(path, params={"wait": wait}).raise_for_status().json()

    def diagnosis(self, path):
        reply = self.get(path, params={"wait": 80, "until": "diagnosis"})
        return reply.raise_for_status().json()["diagnosis"]

    def judge(self, source, **more):
        return self.result(self.send_work(source, **more))


@cache
def _empty_database():
    folder = tempfile.mkdtemp(prefix="ladder-tests-")
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    site = Site(folder, migrates_itself=True)
    done = site.command("migrate")
    assert done.returncode == 0, done.stderr
    return site.data_directory / "ladder.sqlite3"


class Site:
    """Migrating takes seconds, so unless it `migrates_itself` it starts from an empty database."""

    def __init__(self, data_directory, migrates_itself=False, **environment):
        self._migrates_itself = migrates_itself or "DATABASE_URL" in environment
        self.data_directory = Path(data_directory)
        self.data_directory.mkdir(parents=True, exist_ok=True)
        # Probe sets made ahead would take the tests' time, and show in their queues.
        usual = {"LADDER_DATA_DIR": str(data_directory), "LADDER_PROBES_AHEAD": "off"}
        self.environment = usual | environment
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.processes = []
        self._clients = []
        self._log = self.data_directory / "test.log"

    def __enter__(self):
        return self

    def __exit__(self, *_):
        for client in self._clients:
            client.close()
        self.stop()

    def command(self, *arguments, **environment):
        return subprocess.run(
            [*LADDER, *map(str, arguments)],
            env=os.environ | self.environment | environment,
            capture_output=True,
            text=True,
            timeout=150,
        )

    def spawn(self, *arguments, program=LADDER, **environment):
        with self._log.open("a") as log:
            process = subprocess.Popen(
                [*program, *map(str, arguments)],
                env=os.environ | self.environment | environment,
                stdout=log,
                stderr=log,
            )
        self.processes.append(process)
        return process

    def serve(self, *arguments, **environment):
        """Starts `up` or `web`, and returns it once the site answers."""
        self._supply_database()
        process = self.spawn(*arguments, "--port", self.port, **environment)
        wait_until(lambda: process.poll() is not None or self.is_ready(), 150)
        assert process.poll() is None, self.log()
        return process

    def _supply_database(self):
        path = self.data_directory / "ladder.sqlite3"
        if not (self._migrates_itself or self.processes or path.exists()):
            shutil.copy(_empty_database(), path)

    def is_ready(self):
        try:
            return httpx.get(f"{self.url}/healthz", trust_env=False, verify=False).is_success
        except httpx.TransportError:
            return False

    def stop(self):
        while self.processes:
            process = self.processes.pop()
            process.send_signal(signal.SIGCONT)
            process.terminate()
            try:
                process.wait(30)
            finally:
                process.kill()

    def part(self, name):
        """The process that `up` runs for web, worker, sweeper or redis."""

        def find():
            for child in psutil.Process(self.processes[0].pid).children():
                with suppress(psutil.Error):
                    if name in child.cmdline() or child.name() == f"{name}-server":
                        return child
            return None

        return wait_until(find)

    def token(self, username, staff=False):
        self._supply_database()
        done = self.command("token", username, *["--staff"] * staff)
        assert done.returncode == 0, done.stderr
        return done.stdout.strip()

    def api(self, username):
        return self.api_with(self.token(username))

    def api_with(self, token):
        headers = {"Authorization": f"Bearer {token}"}
        client = Api(base_url=f"{self.url}/api/v1/", headers=headers, timeout=90, trust_env=False)
        self._clients.append(client)
        return client

    def import_addition(self):
        self._supply_database()
        folder = addition.write_package(self.data_directory / "packages" / "add")
        done = self.command("import_problem", folder, "--publish")
        assert done.returncode == 0, done.stderr

    def log(self):
        return self._log.read_text()


def connect(site):
    path = site.data_directory / "ladder.sqlite3"
    return closing(sqlite3.connect(path, timeout=30, isolation_level=None))


def query(site, statement, *parameters):
    with connect(site) as database:
        return database.execute(statement, parameters).fetchall()
