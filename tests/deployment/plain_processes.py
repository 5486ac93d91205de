"""Runs the services of the compose file as plain processes, and uses the site that they make.

It runs enclosed, on a network of its own where their host names and ports hold as written.
"""

import json
import os
import re
import shlex
import subprocess
import sys
from pathlib import Path

import httpx

from tests.support.enclosure import ROOT
from tests.support.postgresql import PostgreSQL, programs_folder
from tests.support.real_site import Api, Site, wait_until
from tests.support.visitor import RIGHT


def instruction(name):
    """The rest of the Dockerfile's last line with this instruction."""
    return re.findall(rf"^{name} (.*)", (ROOT / "Dockerfile").read_text(), re.MULTILINE)[-1]


class Container:
    """A service's command, environment and health check, with a folder in place of its image."""

    def __init__(self, service, folder):
        self._service = service
        self.command = service["command"]
        self.environment = dict(service.get("environment", {}))
        if "build" in service:
            self.command = [*json.loads(instruction("ENTRYPOINT")), *self.command]
            image = dict(pair.split("=") for pair in shlex.split(instruction("ENV")))
            self.environment = image | self.environment
            self.environment["LADDER_DATA_DIR"] = f"{folder}{self.environment['LADDER_DATA_DIR']}"
            # Docker's default profiles keep bubblewrap from working.
            if "seccomp=unconfined" not in service.get("security_opt", ()):
                self.environment["LADDER_BUBBLEWRAP"] = "no-such-program"

    def is_healthy(self):
        form, *words = self._service["healthcheck"]["test"]
        # Compose prints a dollar sign as it is written in the file.
        command = ["sh", "-c", words[0].replace("$$", "$")] if form == "CMD-SHELL" else words
        return self.run(command).returncode == 0

    def run(self, command):
        environment = os.environ | self.environment
        return subprocess.run(command, env=environment, capture_output=True, text=True)


def main(folder):
    services = json.loads((folder / "resolved.json").read_text())["services"]
    paths = [Path(sys.executable).parent, programs_folder(), os.environ["PATH"]]
    os.environ["PATH"] = os.pathsep.join(map(str, paths))
    # As `--scale worker=2` does.
    services["worker-2"] = services["worker"]
    containers = {name: Container(service, folder / name) for name, service in services.items()}
    assert not [name for name, each in containers.items() if each.is_healthy()]

    settings, options = containers["postgres"].environment, containers["postgres"].command[1:]
    server = PostgreSQL(settings["POSTGRES_USER"], settings["POSTGRES_PASSWORD"], 5432, options)
    os.chdir(folder)
    with server, Site(folder) as site:
        started = {}
        for name in sorted(services, key=lambda name: "depends_on" in services[name]):
            for needed in services[name].get("depends_on", ()):
                wait_until(containers[needed].is_healthy)
            if name != "postgres":
                container = containers[name]
                started[name] = site.spawn(program=container.command, **container.environment)
        try:
            for container in containers.values():
                wait_until(container.is_healthy, 150, pause=0.5)
            _use(f"http://127.0.0.1:{services['web']['ports'][0]['target']}", containers["web"])
            assert "/accounts/password/" in site.log(), "The admin's link was not printed."
            for name in ("worker", "worker-2", "sweeper"):
                started[name].terminate()
                assert started[name].wait(30) == 0, f"{name} did not stop cleanly."
        finally:
            print(site.log())


def _use(url, web):
    headers = {"Authorization": f"Bearer {web.run(['ladder', 'token', 'ada']).stdout.strip()}"}
    with Api(base_url=f"{url}/api/v1/", headers=headers, timeout=90) as api:
        assert api.judge(RIGHT, problem="snakes-and-ladders")["verdict"] == "accepted"
        # Settings from .env have arrived.
        assert api.get("problems").json()["count"] == 1
        body = {"problem": "snakes-and-ladders", "language": "python", "source": RIGHT}
        assert api.post("submissions", json=body).status_code == 429
    assert 'name="password1"' not in httpx.get(f"{url}/accounts/signup/", timeout=90).text


if __name__ == "__main__":
    main(Path(sys.argv[1]))
