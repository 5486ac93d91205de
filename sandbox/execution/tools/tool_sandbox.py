"""A sandbox that runs one command after another, each in a folder that holds its files alone."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from importlib import metadata
from pathlib import Path

from sandbox.execution.installation import installation_of
from sandbox.isolation import pool
from sandbox.isolation.blueprint import Blueprint
from sandbox.isolation.exchange import Breach, Reply, exchange
from sandbox.isolation.frames import Frame, Kind
from sandbox.isolation.limits import Limits
from sandbox.isolation.sandbox import Sandbox
from sandbox.languages import LANGUAGES, Language

# A command finds this folder empty, and what it leaves there is handed back.
RESULTS = "ladder-results"
MEMORY_MB = 2048

_DRIVER_SOURCE = Path(__file__).with_name("driver.py").read_text()
# Room for the largest input and answer, and for a compiler's output.
_SCRATCH_MB = 512


class ToolError(Exception):
    """A command gave no exit status. The text goes on from its name: "ran out of memory"."""


@dataclass(frozen=True)
class Exit:
    """A negative `status` is a signal. Only the start of each stream is kept."""

    status: int
    stdout: bytes
    stderr: bytes
    results: dict[str, bytes]


class ToolSandbox:
    """Sees the toolchain of `language`. No sandbox starts until a command runs; `close` ends it."""

    def __init__(self, language: Language) -> None:
        self._language = language
        self._sandbox: Sandbox | None = None

    def run(
        self, command: Sequence[str], files: Mapping[str, bytes], stdin: bytes, limits: Limits
    ) -> Exit:
        sandbox = self._sandbox = self._sandbox or pool.take(_blueprint(self._language))
        sizes = [(name, len(content)) for name, content in files.items()]
        request = {"command": list(command), "files": sizes, "results": RESULTS}
        payload = b"".join([json.dumps(request).encode(), b"\n", *files.values()])
        try:
            sandbox.set_stdin(stdin)
            ending = _read(exchange(sandbox, Frame(Kind.INPUT, payload), limits), limits)
        except BaseException:
            self.close()
            raise
        # A process that was left behind could carry one command's data to the next.
        if len(sandbox.usage.processes) > 1:
            self.close()
        return ending

    def close(self) -> None:
        if self._sandbox:
            pool.discard(self._sandbox)
            self._sandbox = None


def _blueprint(language: Language) -> Blueprint:
    for each in (LANGUAGES["python"], language):
        installation_of(each).restore()
    host = LANGUAGES["python"].runner(MEMORY_MB)
    parts = [host, language.runner(MEMORY_MB), *language.compilers()]
    return replace(
        host,
        purpose=f"tools in {language.name}",
        command=(host.command[0], "-B", "-S", "-c", _DRIVER_SOURCE),
        visible=tuple(dict.fromkeys(path for part in parts for path in part.visible)),
        environment=tuple(dict.fromkeys(pair for part in parts for pair in part.environment)),
        scratch_mb=_SCRATCH_MB,
    )


def _read(reply: Reply, limits: Limits) -> Exit:
    failures: dict[Breach | None, str] = {
        Breach.CPU_TIME: f"took more than {limits.time_seconds:g} s",
        Breach.WALL_CLOCK: f"took more than {limits.time_seconds:g} s",
        Breach.MEMORY: f"needed more than {limits.memory_mb} MiB of memory",
        Breach.OUTPUT: f"wrote more than {limits.output_mb} MiB",
        Breach.ANSWER_SIZE: f"wrote more than {limits.output_mb} MiB",
    }
    if reply.frame is None or reply.frame.kind is not Kind.ANSWER:
        raise ToolError(failures.get(reply.breach, "brought down its sandbox"))
    line, _, contents = reply.frame.payload.partition(b"\n")
    header = json.loads(line)
    results, start = {}, 0
    for name, size in header["files"]:
        results[name] = contents[start : start + size]
        start += size
    return Exit(header["status"], reply.stdout, reply.stderr, results)


def library_files(name: str) -> dict[str, bytes]:
    """An installed library, for a tool: the sandbox sees none of Ladder's own."""
    return {
        str(each): each.read_binary()
        for each in metadata.files(name) or ()
        if each.parts[0].startswith(name) and each.suffix != ".pyc"
    }
