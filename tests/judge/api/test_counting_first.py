import json
import tracemalloc
from dataclasses import replace

import pytest

from problems.store.storing import store_package
from sandbox.isolation.limits import MEBIBYTE
from sandbox.languages.signature import FunctionSignature, Parameter
from submissions.models import Run
from tests.support import addition
from tests.support.api_calls import assert_error, post

RUN = '{"problem":"add","language":"python","source":"x","inputs":%s}'


def many(item, count):
    return f"[{','.join([item] * count)}]"


@pytest.mark.parametrize(
    ("route", "body", "cause"),
    [
        ("POST runs", RUN % many("0", 600_000), "525,288 values"),
        ("POST runs", RUN % many("0", 50_000), "at most 10 inputs, not 50,000"),
        ("POST runs", RUN % many("[]", 1_000_000), "525,288 values"),
        ("POST runs", RUN % ("[" * 41 + "]" * 41), "40 deep"),
        ("POST runs", "[" * 100_000, "40 deep"),
        ("POST submissions", many("{}", 100_000), "1,000 values"),
        ("POST submissions", many("{}", 100_000).encode("utf-16"), "1,000 values"),
        ("PATCH me/progress/add", json.dumps(dict.fromkeys(range(50_000), 0)), "1,000 values"),
        ("PUT me/notes/add", json.dumps({"text": "\\", "version": [""] * 50_000}), "1,000 values"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_values_and_nesting_are_counted_before_they_are_read(api, route, body, cause):
    method, path = route.split()
    api.get("/api/v1/me/progress")
    tracemalloc.start()
    try:
        reply = api.generic(method, f"/api/v1/{path}", body, "application/json")
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert_error(reply, 413, cause)
    assert peak < MEBIBYTE + 10 * len(body)


def test_brackets_commas_and_quotes_in_text_are_not_counted(api):
    assert post(api, source='[{"\\",\\\\' * 10_000).status_code == 202


def test_the_densest_input_that_fits_is_taken(api):
    signature = FunctionSignature("total", (Parameter("numbers", "int[]"),), "int")
    task = replace(addition.package().task, signature=signature)
    store_package(addition.package(task=task), publish=True)
    zeros = [0] * (MEBIBYTE // 2 - 1)
    assert post(api, "runs", inputs=[[zeros]]).status_code == 202
    assert json.loads(Run.objects.get().inputs[0]) == zeros
