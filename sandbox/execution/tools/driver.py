"""Runs in the sandbox: for each request, lays out files in an empty folder and runs a command.

A request or a reply is a line of JSON that lists files with their sizes, then their contents.
"""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path
from typing import Any, BinaryIO

_HEADER_SIZE = 12
_CHUNK = 1 << 20
_NOT_STARTED = 127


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


def _run(request: dict[str, Any]) -> bytes:
    results = Path(request["results"])
    results.mkdir(exist_ok=True)
    try:
        status = subprocess.call(request["command"])
    except OSError as error:
        print(error, file=sys.stderr, flush=True)
        status = _NOT_STARTED
    paths = [path for path in sorted(results.rglob("*")) if path.is_file()]
    files = {str(path.relative_to(results)): path.read_bytes() for path in paths}
    reply = {"status": status, "files": [(name, len(each)) for name, each in files.items()]}
    return b"".join([json.dumps(reply).encode(), b"\n", *files.values()])


def main() -> None:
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


if __name__ == "__main__":
    main()
