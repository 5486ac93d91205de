"""docker-compose.yml, as Docker Compose itself reads it. No engine is needed."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.enclosure import ROOT, run_enclosed
from tests.support.real_site import PYTHON_ONLY

SECRETS = {"POSTGRES_PASSWORD": "p@ss/w:rd#1", "LADDER_SECRET_KEY": "k" * 64}
CHOICES = {
    "LADDER_CATALOGUE": "snakes-and-ladders",
    "LADDER_SUBMIT_RATE": "1/hour",
    "LADDER_SIGNUP": "closed",
    **PYTHON_ONLY,
}

pytestmark = pytest.mark.slow


def resolve(folder, settings):
    shutil.copy(ROOT / "docker-compose.yml", folder)
    (folder / ".env").write_text("".join(f"{name}={value}\n" for name, value in settings.items()))
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    program = (
        ["docker-compose"] if shutil.which("docker-compose", path=path) else ["docker", "compose"]
    )
    return subprocess.run(
        [*program, "config", "--format", "json"],
        cwd=folder,
        env={"PATH": path, "HOME": os.environ["HOME"]},
        capture_output=True,
        text=True,
    )


@pytest.mark.parametrize("missing", SECRETS)
def test_no_secret_has_a_default(tmp_path, missing):
    done = resolve(tmp_path, {name: SECRETS[name] for name in SECRETS.keys() - {missing}})
    assert done.returncode != 0
    assert f"{missing} is missing a value" in done.stderr


def test_nothing_is_privileged_and_only_the_site_is_published_on_loopback(tmp_path):
    done = resolve(tmp_path, SECRETS)
    assert (done.returncode, done.stderr) == (0, "")
    services = json.loads(done.stdout)["services"]
    assert set(services) == {"web", "worker", "sweeper", "postgres", "redis"}
    for name, service in services.items():
        assert not {"privileged", "cap_add", "network_mode", "pid", "container_name"} & {*service}
        assert ("security_opt" in service) == (name == "worker")
        hosts = [port["host_ip"] for port in service.get("ports", ())]
        assert hosts == ["127.0.0.1"] * (name == "web")
        kinds = [volume["type"] for volume in service.get("volumes", ())]
        assert kinds == ["volume"] * (name == "postgres")


@pytest.mark.timeout(400)
def test_its_commands_settings_and_health_checks_make_a_working_site(tmp_path):
    resolved = resolve(tmp_path, SECRETS | CHOICES).stdout
    (tmp_path / "resolved.json").write_text(resolved)
    names = " ".join(json.loads(resolved)["services"])
    (tmp_path / "hosts").write_text(f"127.0.0.1 localhost {names}\n")
    network = ["--unshare-net", "--ro-bind", tmp_path / "hosts", "/etc/hosts"]
    done = run_enclosed(network, "tests.deployment.plain_processes", tmp_path)
    assert done.returncode == 0, done.stdout
