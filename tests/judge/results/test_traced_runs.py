"""`POST runs` with `trace`, with the worker's part done in the test's own process."""

import jsonschema_rs
import pytest

from problems.store.storing import store_package
from submissions.judging import grading_work, traces
from submissions.queue import leases
from submissions.worker.kinds import open_work
from tests.support import addition
from tests.support.api_calls import assert_error, post


@pytest.fixture(autouse=True)
def logged_in(client, learner, problem):
    client.force_login(learner)


def finished_run(client, **body):
    address = f"/api/v1/runs/{post(client, 'runs', **body).json()['id']}"
    work = open_work(leases.claim("a worker", ["python"]))
    work.perform(lambda done: None)
    work.finish()
    return address


def test_a_trace_adds_to_the_result_and_changes_nothing_of_it(client):
    source = addition.solution("print(sys.gettrace())", "return a // b")
    body = {"source": source, "inputs": ["1\n2", "7\n0"]}
    plain = client.get(finished_run(client, **body)).json()
    traced = client.get(finished_run(client, **body, trace=True)).json()
    assert traced["message"] == plain["message"]
    for with_steps, without in zip(traced["details"], plain["details"], strict=True):
        assert {key: with_steps[key] for key in without} == without
        assert "trace" not in without
    steps = traced["details"][1]["trace"]
    assert [(x["event"], x["line"]) for x in steps] == [("line", 3), ("line", 4), ("error", 4)]
    assert steps[0]["locals"] == {"a": "7", "b": "0"}


@pytest.mark.slow
def test_traces_are_as_the_schema_says(client):
    source = addition.solution("grid, row, node = [[1]], [1], ListNode(1)", "return 1 // 0")
    address = finished_run(client, source=source, trace=True)
    components = client.get("/api/v1/openapi.json").json()["components"]
    assert "printed" in components["schemas"]["Step"]["properties"]
    for name, path in (("RunResult", address), ("Traces", f"{address}/trace")):
        reply = client.get(path).json()
        assert len(reply["details"][0]["trace_shapes"]) == 3
        schema = {"$ref": f"#/components/schemas/{name}", "components": components}
        jsonschema_rs.validate(schema, reply)


def test_the_steps_are_there_before_the_ordinary_run_starts(client, monkeypatch):
    address = f"/api/v1/runs/{post(client, 'runs', trace=True).json()['id']}/trace"
    assert client.get(address).json() == {"status": "pending", "details": []}
    seen = []

    def run_cases(*arguments, real=grading_work.run_cases):
        seen.append(client.get(address).json())
        return real(*arguments)

    monkeypatch.setattr(grading_work, "run_cases", run_cases)
    open_work(leases.claim("a worker", ["python"])).perform(lambda done: None)
    assert seen[0]["status"] == "finished"
    assert seen[0]["details"][0]["trace"][-1]["result"] == "3"


def test_a_source_that_does_not_compile_has_no_trace(client):
    address = finished_run(client, source="def", trace=True)
    assert client.get(address).json()["verdict"] == "compile_error"
    assert client.get(f"{address}/trace").json() == {"status": "finished", "details": []}


@pytest.mark.slow
def test_only_the_latest_traces_are_kept(client, monkeypatch):
    monkeypatch.setattr(traces, "KEPT_TRACES", 2)
    addresses = [finished_run(client, trace=True) for _ in range(3)]
    details = [client.get(each).json()["details"][0] for each in addresses]
    assert [len(each["trace"]) for each in details] == [0, 2, 2]
    assert "traces are kept" in details[0]["trace_cut_short"]


def test_what_cannot_be_traced_is_refused_with_the_cause(client):
    assert_error(post(client, "runs", language="java", trace=True), 400, "these can: python")
    key = {"Idempotency-Key": "once"}
    plain = post(client, "runs", headers=key).json()["id"]
    assert_error(post(client, "runs", headers=key, trace=True), 422, "another body")
    assert_error(client.get(f"/api/v1/runs/{plain}/trace"), 404, '"trace": true')


def test_one_sample_is_traced_without_a_reference_solution(client):
    store_package(addition.package(slug="bare", solutions=(), traps=()), publish=True)
    body = {"problem": "bare", "trace": True}
    address = finished_run(client, inputs=["a = 1, b = 2"], **body)
    assert client.get(address).json()["details"][0]["trace"][-1]["result"] == "3"
    address = finished_run(client, inputs=["a = 5, b = 7"], **body)
    assert "no reference solution" in client.get(address).json()["message"]
