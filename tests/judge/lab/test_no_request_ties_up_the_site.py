"""The lab's work is done by one process, for a bounded number of requests."""

import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import httpx
import psutil
import pytest

from judge.lab.calculator import MOST_REQUESTS, Calculator, UnavailableError
from problems.snakes.board import CLASSIC
from tests.support.real_site import wait_until

MODULE = "problems.snakes.chain"
QUESTION = (("a client",), CLASSIC, 6, 100, 0)


def calculators_of(parent):
    return [child for child in parent.children() if MODULE in child.cmdline()]


@pytest.fixture
def started():
    """A calculator that has answered once, and its process."""
    others, calculator = calculators_of(psutil.Process()), Calculator()
    calculator.report(*QUESTION)
    (process,) = (each for each in calculators_of(psutil.Process()) if each not in others)
    yield calculator, process
    calculator.close()


@pytest.mark.slow
def test_neither_the_site_nor_any_command_imports_numpy_or_networkx_until_needed():
    script = (
        "import sys, judge.asgi, judge.cli, judge.urls, submissions.worker.kinds\n"
        "judge.cli._overview()\n"
        "print('numpy' in sys.modules or 'networkx' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "False\n"


def test_the_calculator_has_one_thread_and_yields_to_verdicts(started):
    _, process = started
    assert process.num_threads() == 1
    assert process.nice() > psutil.Process().nice()


@pytest.mark.slow
def test_a_calculator_that_dies_at_work_is_reported_and_replaced(started):
    calculator, process = started
    process.suspend()
    with ThreadPoolExecutor(1) as threads:
        waiting = threads.submit(calculator.report, *QUESTION)
        try:
            with pytest.raises(TimeoutError):
                waiting.result(0.5)
        finally:
            process.kill()
        with pytest.raises(UnavailableError, match="could not finish"):
            waiting.result()
    assert calculator.report(*QUESTION)["figures"]["median_turns"] == 33


@pytest.mark.slow
def test_while_the_lab_is_stuck_its_queue_is_bounded_and_has_a_place_for_another(site):
    options = {"base_url": site.url, "trust_env": False, "timeout": 60}
    elsewhere = httpx.HTTPTransport(local_address="127.0.0.2")
    with httpx.Client(**options) as client, httpx.Client(transport=elsewhere, **options) as other:
        client.get("/lab/").raise_for_status()
        (process,) = calculators_of(site.part("web"))
        with ThreadPoolExecutor(MOST_REQUESTS + 3) as threads:
            process.suspend()
            try:
                asked = [
                    threads.submit(client.get, "/lab/?games=100") for _ in range(MOST_REQUESTS + 3)
                ]
                wait_until(lambda: sum(each.done() for each in asked) >= 3)
                newcomer = threads.submit(other.get, "/lab/?games=100")
                wait_until(lambda: sum(each.done() for each in asked) >= 4)
                refused = [each.result() for each in asked if each.done()]
                assert client.get("/problems/").status_code == 200
            finally:
                process.resume()
    assert {(each.status_code, each.headers["Retry-After"]) for each in refused} == {(503, "2")}
    assert "The lab is busy" in refused[0].text
    assert sum(each.result().status_code == 200 for each in asked) == MOST_REQUESTS - 1
    assert newcomer.result().status_code == 200


def test_the_calculator_ends_when_its_server_is_gone():
    assert subprocess.run([sys.executable, "-m", MODULE], input=b"", timeout=60).returncode == 0
