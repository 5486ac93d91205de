import signal
import socket
from pathlib import Path

import psutil
import pytest

from tests.support import addition
from tests.support.commands import assert_refused
from tests.support.real_site import PYTHON_ONLY, Site, free_port, is_alive, wait_until


def stop_and_find_survivors(process, how):
    family = psutil.Process(process.pid).children(recursive=True)
    assert len(family) >= 5
    process.send_signal(how)
    process.wait(30)
    return lambda: list(filter(is_alive, family))


@pytest.mark.slow
def test_a_site_in_an_awkward_folder_starts_stops_and_starts_again(tmp_path):
    with Site(
        tmp_path / ("a long name, 100% é #?" * 6), migrates_itself=True, **PYTHON_ONLY
    ) as site:
        up = site.serve("up", "--workers", 1)
        wait_until(lambda: f"Ladder is ready at {site.url}/" in site.log())
        assert f"{site.url}/accounts/password/reset/key/" in site.log()
        supervisor = psutil.Process(up.pid)
        for process in [supervisor, *supervisor.children()]:
            assert "/reset/key/" not in str([process.cmdline(), process.environ()])
        assert "Java is switched off" in site.log()
        assert "pydantic" not in Path(f"/proc/{up.pid}/maps").read_text()
        assert_refused(site.command("up", "--port", free_port()), 2, "already running")

        site.import_addition()
        api = site.api("ada")
        path = api.send_work(addition.RIGHT)
        assert api.result(path)["verdict"] == "accepted"
        reasons = {item["name"]: item["reason"] for item in api.get("languages").json()["items"]}
        assert "no-such-program" in reasons["java"]
        survivors = stop_and_find_survivors(up, signal.SIGINT)
        assert up.returncode == 0
        wait_until(lambda: not survivors())

        up = site.serve("up", "--workers", 1)
        assert api.result(path)["verdict"] == "accepted"
        assert api.judge(addition.WRONG)["verdict"] == "wrong_answer"
        survivors = stop_and_find_survivors(up, signal.SIGKILL)
        wait_until(lambda: not survivors())


@pytest.mark.parametrize("command", ["up", "web"])
def test_a_port_in_use_is_named(empty_site, command):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert_refused(empty_site.command(command, "--port", port), 2, f"Port {port} is already")


def test_without_a_sandbox_nothing_starts(empty_site):
    for arguments in (["up", "--port", empty_site.port], ["worker"]):
        done = empty_site.command(*arguments, LADDER_BUBBLEWRAP="no-such-program")
        assert_refused(done, 1, "no-such-program")


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("LADDER_SUBMIT_RATE", "often"),
        ("LADDER_LEASE_SECONDS", "soon"),
        ("LADDER_DATA_DIR", f"{__file__}/data"),
        ("DATABASE_URL", "nonsense"),
        ("REDIS_URL", "nonsense"),
    ],
)
def test_a_bad_setting_is_named(empty_site, name, value):
    assert_refused(empty_site.command("up", "--port", empty_site.port, **{name: value}), 2, name)


@pytest.mark.parametrize("arguments", [["up", "--port", "70000"], ["upp"]])
def test_bad_usage_is_named(empty_site, arguments):
    assert_refused(empty_site.command(*arguments), 2, arguments[-1])
