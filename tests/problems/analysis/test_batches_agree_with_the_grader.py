"""Python solutions have a second host, which searches use. It must give them the same system."""

import pytest

from problems.analysis.search.runners import BatchRunner, open_batch_host
from tests.support.sample_programs import PROBLEMS, solution_of, task_of


@pytest.mark.parametrize(
    "program",
    [
        "depth/accepted/on_a_thread.py",
        "odd/accepted/returns_bits.py",
        "reversed/accepted/own_node.py",
        "total/accepted/long_numbers.py",
        "total/accepted/more_names.py",
        "total/accepted/raises_the_stack.py",
    ],
)
def test_an_accepted_program_answers_alike_in_a_batch(program):
    problem = program.split("/")[0]
    task, (case_input, answer) = task_of(problem), PROBLEMS[problem]["cases"][0]
    with open_batch_host(task) as host:
        runner = BatchRunner(host, task, solution_of(program).source)
        [attempt] = runner.run([case_input.encode()], [1], 1)
    assert attempt.text.decode() == answer
