import pytest

from problems.definition.solution import Solution
from problems.grading.grader import grade, run_cases
from sandbox.languages import LANGUAGES
from tests.support.sample_programs import case, solution_of, task_of

QUEUE = "const queue = new MinPriorityQueue();\n"


@pytest.mark.parametrize(
    "source",
    [
        QUEUE + "queue.enqueue([row, column], cost(row, column));",
        QUEUE + "sum += queue.dequeue().element;",
        QUEUE + "sum += queue.front()?.priority;",
        QUEUE + "const { element: [row, column], priority } = queue.dequeue();",
        QUEUE + "const top = queue.dequeue(); visit(top.element);",
        QUEUE + "queue.toArray().map(({ element }) => element);",
        "/* two\nlines */ this.low = new MaxPriorityQueue({ priority: (item) => item[0] });",
        "\nconst queue = new PriorityQueue({ compare: (a, b) => a - b });",
    ],
)
def test_each_old_form_is_found_on_its_line(source):
    advice = LANGUAGES["javascript"].advice_on_failure(source)
    assert advice.startswith("Line 2 uses the priority queue")


@pytest.mark.parametrize(
    "source",
    [
        QUEUE + "queue.enqueue([row, column]); queue.enqueue(cost(1, 2),); list.push(1, 2);",
        QUEUE + "queue.enqueue('a, b'); // queue.dequeue().element, require('child_process')",
        QUEUE + "queue.enqueue({ element, priority: 1 }); queue.dequeue().element;",
        QUEUE + "queue.enqueue({ element: { row } }); const { element } = queue.dequeue();",
        QUEUE + "item.priority = 1; queue.enqueue(item); queue.dequeue().priority;",
        "new MinPriorityQueue({ compare: (a, b) => a - b });",
        "class MinPriorityQueue {}\n" + QUEUE + "queue.enqueue(1, 2); queue.dequeue().element;",
        "node.element",
    ],
)
def test_other_code_is_not_accused(source):
    assert LANGUAGES["javascript"].advice_on_failure(source) == ""


@pytest.mark.parametrize("judge", [grade, run_cases])
def test_it_is_named_for_a_run_and_for_a_hidden_case(judge):
    solution = solution_of("total/wrong_answer/old_priority_queue.js")
    assert "`enqueue(item)`" in judge(task_of("total"), [case("[1]", "1")], solution).message


def test_it_is_named_where_the_library_throws():
    source = "const total = () => new MinPriorityQueue({ priority: (item) => item });"
    result = grade(task_of("total"), [case("[1]", "1")], Solution("javascript", source))
    assert result.message.startswith("Runtime error on hidden case 1. Line 1 uses the priority")
