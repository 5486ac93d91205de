"""Runs in the sandbox: for each request, lays out files in an empty folder and runs a command.

A request or a reply is a line of JSON that lists files with their sizes, then their contents.
A lone Python script is run in a fork, since starting Python takes most of a validator's time.
"""

import builtins
import gc
import json
import os
import shutil
import subprocess
import sys
import threading
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from types import CodeType, ModuleType
from typing import Any, BinaryIO

_HEADER_SIZE = 12
_CHUNK = 1 << 20
_NOT_STARTED = 127
# Imported before a fork if the script names them. None has a state that a fork should not share.
_SHARED_MODULES = {"dataclasses", "decimal", "fractions", "heapq", "math", "string"}


class _InForkError(BaseException):
    """Takes a fork out of the loop that serves requests, with the script that it is to run."""


def _empty(folder: Path) -> None:
    for path in folder.iterdir():
        if path.is_dir() and not path.is_symlink():
            shutil.rmtree(path)
        else:
            path.unlink()


def _lay_out(channel: BinaryIO, files: list[tuple[str, int]]) -> None:
    for name, size in files:
        path = Path(name)
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("wb") as file:
            for start in range(0, size, _CHUNK):
                file.write(channel.read(min(_CHUNK, size - start)))
        path.chmod(0o755)


@lru_cache(8)
def _compiled(source: bytes, path: str) -> CodeType:
    code = compile(source, path, "exec", dont_inherit=True)
    for name in _SHARED_MODULES.intersection(code.co_names):
        __import__(name)
    gc.freeze()
    return code


def _call(command: list[str]) -> int:
    """Beside other modules, a script might find one of this process's in the place of its own."""
    scripts = [str(each) for each in Path().rglob("*.py")]
    if command[:2] == [sys.executable, "-B"] and command[2:3] == scripts:
        with suppress(SyntaxError, ValueError):
            code = _compiled(Path(command[2]).read_bytes(), str(Path(command[2]).resolve()))
            if (child := os.fork()) == 0:
                raise _InForkError(code, command[2:])
            return os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
    return subprocess.call(command)


def _run_script(code: CodeType, arguments: list[str]) -> None:
    """The interpreter's own exit is slow, so it is left to a crash and to the unusual."""
    sys.argv[:] = arguments
    sys.path.insert(0, str(Path(code.co_filename).parent))
    vars(builtins).update(exit=sys.exit, quit=sys.exit)
    module = sys.modules["__main__"] = ModuleType("__main__")
    vars(module).update(__file__=code.co_filename, __builtins__=builtins)
    status = 0
    try:
        exec(code, vars(module))
    except SystemExit as ending:
        if not isinstance(ending.code, int):
            raise
        status = ending.code
    if "atexit" in sys.modules or threading.active_count() > 1:
        sys.exit(status)
    # Files that it left open are flushed as they go.
    vars(module).clear()
    gc.collect()
    for stream in (sys.stdout, sys.stderr):
        with suppress(ValueError):
            stream.flush()
    os._exit(status & 0xFF)


def _run(request: dict[str, Any]) -> bytes:
    results = Path(request["results"])
    results.mkdir(exist_ok=True)
    try:
        status = _call(request["command"])
    except OSError as error:
        print(error, file=sys.stderr, flush=True)
        status = _NOT_STARTED
    paths = [path for path in sorted(results.rglob("*")) if path.is_file()]
    files = {str(path.relative_to(results)): path.read_bytes() for path in paths}
    reply = {"status": status, "files": [(name, len(each)) for name, each in files.items()]}
    return b"".join([json.dumps(reply).encode(), b"\n", *files.values()])


def _serve() -> None:
    descriptor = int(sys.argv[-1])
    with os.fdopen(descriptor, "rb") as incoming, os.fdopen(os.dup(descriptor), "wb") as outgoing:
        kind, payload = b"R", b""
        while True:
            outgoing.write(b"%s%010d\n%s" % (kind, len(payload), payload))
            outgoing.flush()
            if not incoming.read(_HEADER_SIZE):
                return
            request = json.loads(incoming.readline())
            _empty(Path.cwd())
            _lay_out(incoming, request["files"])
            kind, payload = b"A", _run(request)


def main() -> None:
    sys.path.remove("")
    try:
        _serve()
    except _InForkError as fork:
        script = fork.args
    else:
        return
    _run_script(*script)


if __name__ == "__main__":
    main()
