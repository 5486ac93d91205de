"""Each call of a class is stepped through in turn, with the object's fields as variables."""

import pytest

from tests.sandbox.tracing.tracing import trace
from tests.support.shapes import COUNTER

IN_JAVASCRIPT = """
function Counter(start) { this.sum = start }
Counter.prototype.add = function (amount) { this.sum += amount }
Counter.prototype.total = function () { return this.sum }
"""


@pytest.mark.parametrize(
    ("language", "source", "constructor", "field"),
    [
        ("python", COUNTER.source, "__init__", "self.sum"),
        ("javascript", IN_JAVASCRIPT, "Counter", "this.sum"),
    ],
    ids=["python", "javascript"],
)
def test_each_call_returns_with_the_objects_state(language, source, constructor, field):
    traced = trace(language, source, COUNTER.task.signature, f"{COUNTER.given}\n")
    returns = [(x.function, x.depth, x.locals[field]) for x in traced.trace if x.event == "return"]
    assert returns == [(constructor, 1, "1"), ("add", 1, "3"), ("total", 1, "3")]
