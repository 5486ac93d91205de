"""A program may ask for its size and raise its stack, and is held to its limits all the same."""

import pytest

from sandbox.execution.outcome import Ending
from tests.sandbox.running import run_script, run_source


def test_node_reads_its_own_size_and_nothing_else_of_proc():
    source = """
        const before = process.memoryUsage().rss;
        const block = Buffer.alloc(50e6, 1);
        const grown = Math.round((process.memoryUsage().rss - before) / block.length);
        const { readdirSync } = require("fs");
        console.log(grown, ...readdirSync("/proc"), ...readdirSync("/proc/self"));
    """
    [outcome] = run_script("javascript", source, [b""])
    assert outcome.answer == b"1 self fd stat\n"


def test_python_finds_its_stack_and_nothing_else_of_proc():
    source = "print('[stack]' in open('/proc/self/maps').read(), *sorted(os.listdir('/proc/self')))"
    [outcome] = run_script("python", source, [b""])
    assert outcome.answer == b"True fd maps\n"


@pytest.mark.slow
def test_a_raised_stack_counts_as_memory():
    source = """
        #include <sys/resource.h>
        struct Solution {
            int echo(int value) {
                rlimit unlimited{RLIM_INFINITY, RLIM_INFINITY};
                return setrlimit(RLIMIT_STACK, &unlimited) ? -1 : down(300);
            }
            int down(int mebibytes) {
                volatile char block[1 << 20];
                for (int at = sizeof block - 1; at >= 0; at -= 4096) block[at] = 0;
                return mebibytes ? down(mebibytes - 1) + block[4095] : 0;
            }
        };
    """
    [roomy], [tight] = (run_source("cpp", source, memory_mb=size) for size in (512, 256))
    assert roomy.answer == b"0"
    assert tight.ending is Ending.OUT_OF_MEMORY
