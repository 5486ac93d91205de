"""The limits on a compiler, and the words for one that passes them."""

from sandbox.isolation.exchange import Breach, Reply
from sandbox.isolation.frames import Kind
from sandbox.isolation.limits import Limits
from sandbox.text import printable

COMPILE_LIMITS = Limits(time_seconds=10, memory_mb=1024, output_mb=8)
MESSAGE_CHARACTERS = 8000
OUT_OF_MEMORY = "Compiling took too much memory."

_BREACHES = {
    Breach.CPU_TIME: f"Compiling took more than {COMPILE_LIMITS.time_seconds:g} s.",
    Breach.WALL_CLOCK: f"Compiling took more than {COMPILE_LIMITS.time_seconds:g} s.",
    Breach.MEMORY: OUT_OF_MEMORY,
    Breach.OUTPUT: f"The compiler wrote more than {COMPILE_LIMITS.output_mb} MiB.",
}


def failure_of(reply: Reply) -> str:
    if reply.frame and reply.frame.kind is Kind.COMPILE_ERROR:
        return printable(reply.frame.payload, MESSAGE_CHARACTERS).rstrip()
    if reply.breach in _BREACHES:
        return _BREACHES[reply.breach]
    return "The compiler could not finish. The source may be nested too deeply."
