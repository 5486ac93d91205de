import io
import logging
import re

import httpx
import pytest
from django.db import OperationalError
from django.test import Client
from hypothesis import example, given, settings
from hypothesis import strategies as st

from judge.accounts.passwords import password_link
from judge.config.logs import LineFormatter
from submissions.intake.submitting import submit
from submissions.judging import grading_work
from submissions.models import Job
from submissions.queue import leases
from submissions.queue.log_topics import logging_about
from submissions.worker.runner import Runner
from tests.judge.hosting.monitoring.scraping import samples_in
from tests.support import addition
from tests.support.real_site import wait_until

START = r"\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d\.\d{3}Z [A-Z]+ "


@pytest.fixture
def lines():
    """Gives the lines that were logged about a topic, without their start."""
    handler = logging.StreamHandler(io.StringIO())
    handler.setFormatter(LineFormatter())
    logging.root.addHandler(handler)
    yield lambda topic: about(topic, handler.stream.getvalue())
    logging.root.removeHandler(handler)


def about(topic, log):
    return re.findall(rf"^{START}\[{topic}\] (.*)", log, re.MULTILINE)


@given(st.text())
@example("x\n2031-01-01T00:00:00.000Z INFO [submission:1] Judging: accepted")
@example("a\rb\x1b[2Kc\x85d\u2028e\u202ef\x0cg\x00\ud800")
@settings(derandomize=True, deadline=None)
def test_no_text_starts_a_line_of_its_own(text):
    failure = (ValueError, ValueError(text), None)
    record = logging.LogRecord("judge", logging.ERROR, "", 0, "Failed: %s", (text,), failure)
    with logging_about("run:7"):
        first, *rest = LineFormatter().format(record).splitlines()
    start = re.match(rf"{START}\[run:7\] ", first)[0]
    assert rest
    assert all(line.startswith(f"{start}| ") for line in rest)
    assert "".join([first, *rest]).isprintable()


def test_a_reset_link_that_meets_a_server_error_is_not_logged(lines, learner, monkeypatch):
    link = password_link(learner, "")
    monkeypatch.setattr("allauth.account.forms.UserTokenForm.clean", lambda _: 1 / 0)
    assert Client(raise_request_exception=False).get(link).status_code == 500
    assert lines("site")[0] == "Internal Server Error: /accounts/password/reset/key/.../"


def test_an_error_that_is_logged_further_up_keeps_its_topic(lines):
    try:
        with logging_about("submission:3"):
            raise OperationalError("gone")
    except OperationalError as error:
        logging.getLogger("submissions").warning("Trying again: %s", error)
    logging.getLogger("submissions").warning("Something else")
    assert lines("submission:3") == ["Trying again: gone"]
    assert lines("site") == ["Something else"]


def test_every_line_of_a_workers_crash_names_the_submission(lines, problem, learner, monkeypatch):
    class Worker(Runner):
        def _claim(self):
            return leases.claim("one", ["python"])

    monkeypatch.setattr("submissions.worker.heartbeat.Heartbeat._run", lambda self: None)
    monkeypatch.setattr(grading_work, "grade", lambda *_: 1 / 0)
    submission = submit(learner.id, "add", "python", addition.RIGHT)
    Worker("one", {}, lambda: False).drain()
    logged = lines(f"submission:{submission.id}")
    assert logged.count("| ZeroDivisionError: division by zero") == 3
    assert logged[-1].startswith("Giving up")
    assert not Job.objects.exists()


def test_a_server_error_names_the_submission(lines, admin_client, monkeypatch):
    monkeypatch.setattr("judge.results.api.submission_result", lambda *_: 1 / 0)
    admin_client.raise_request_exception = False
    assert admin_client.get("/api/v1/submissions/41").status_code == 500
    assert lines("submission:41")[-1] == "| ZeroDivisionError: division by zero"


@pytest.mark.slow
def test_a_real_site_logs_and_counts_each_step_of_a_submission(site):
    api = site.api("traced")
    headers = {"Authorization": f"Bearer {site.token('prometheus', staff=True)}"}

    def count():
        reply = httpx.get(f"{site.url}/metrics", headers=headers, timeout=90, trust_env=False)
        found = samples_in(reply.text)
        assert (found["ladder_workers",], found["ladder_redis_up",]) == (1, 1)
        return found["ladder_verdicts_total", "judging", "python", "wrong_answer"]

    before = count()
    source = "class Solution:\n    def snakesAndLadders(self, board):\n        return 0\n"
    path = api.send_work(source, problem="snakes-and-ladders")
    api.diagnosis(path)
    topic = path.replace("s/", ":")
    wait_until(lambda: len(about(topic, site.log())) >= 5)
    steps = [re.split(" (?:from|on|after) ", line)[0] for line in about(topic, site.log())]
    assert sorted(steps) == [
        *("Diagnosis: done", "Diagnosis: started"),
        *("Judging: started", "Judging: wrong_answer", "Received"),
    ]
    assert count() > before
