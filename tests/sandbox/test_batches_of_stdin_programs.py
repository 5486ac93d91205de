"""A batch gives what a session would, however a program reads, writes and ends."""

import pytest

from sandbox.execution.batches import BatchSession
from sandbox.execution.outcome import Ending
from sandbox.execution.program import compile_program
from sandbox.isolation.limits import MEBIBYTE, Limits
from sandbox.languages import LANGUAGES

ECHOES = [
    "print(input())",
    "if __name__ == '__main__':\n  stdout.write(stdin.read())",
    "import sys\ninput = sys.stdin.buffer.readline\nsys.stdout.buffer.write(input())\nexit()",
    "out = open(1, 'wb')\nout.write(open(0, 'rb').read())",
    "import os\nos.write(1, os.read(0, os.fstat(0).st_size))\nos._exit(0)",
    "import io, sys\nsys.stdout = io.TextIOWrapper(sys.stdout.buffer, 'latin-1')\n"
    "print(open(0, encoding='latin-1').read(), end='')",
    "stdout.write(open('/dev/stdin', errors='surrogateescape').read())",
    "import builtins\nline = input()\nbuiltins.input = None\nprint(line)\nstdout.close()",
    "import threading, time\n"
    "threading.Thread(target=lambda: (time.sleep(0.01), print(input()))).start()",
    "import atexit\natexit.register(print, input())",
]


@pytest.fixture(scope="module")
def run():
    with BatchSession(Limits(output_mb=1)) as session:

        def run(source, inputs, patience=5):
            program = compile_program(LANGUAGES["python"], source, None)
            outcomes = []
            while waiting := inputs[len(outcomes) :]:
                outcomes += session.run(program, waiting, [patience] * len(waiting), 30)
            return outcomes

        yield run


@pytest.mark.parametrize("source", ECHOES)
def test_each_input_is_read_and_answered_apart(run, source):
    inputs = [b"a long first line\n", b"caf\xe9\n", b"3\n"]
    assert [each.answer for each in run(source, inputs)] == inputs


@pytest.mark.parametrize("prefix", ["", "import threading\n"])
@pytest.mark.parametrize(
    ("failure", "ending"),
    [
        ("exit(3)", Ending.CRASHED),
        ("input()", Ending.CRASHED),
        ("while True: pass", Ending.OUT_OF_TIME),
        ("print('x' * 2**21)", Ending.TOO_MUCH_OUTPUT),
    ],
)
def test_a_failure_belongs_to_its_own_input(run, prefix, failure, ending):
    source = f"{prefix}if input() == 'bad':\n  {failure}"
    patience = 0.03 if ending is Ending.OUT_OF_TIME else 5
    outcomes = run(source, [b"good\n", b"bad\n"], patience)
    assert [each.ending for each in outcomes] == [Ending.ANSWERED, ending]


@pytest.mark.slow
def test_what_does_not_fit_a_batch_is_run_alone():
    source = "print('x' * int(stdin.read().split()[0]), end='')"
    program = compile_program(LANGUAGES["python"], source, None)
    with BatchSession(Limits(output_mb=32)) as session:
        for case_input in (b"1" + b" " * 17 * MEBIBYTE, b"%d" % (17 * MEBIBYTE)):
            (outcome,) = session.run(program, [case_input], [5], 0)
            assert len(outcome.answer) == int(case_input)
