"""The driver's end of the channel to the judge."""

import os
import signal
import sys

_HEADER_SIZE = 12
_descriptor = -1
# Whether the last frame asked for the time of its calls.
is_timed = False


def connect() -> None:
    global _descriptor
    _descriptor = int(sys.argv[1])
    sys.argv[:] = ["solution.py"]


def _read(size: int) -> bytes:
    chunks = []
    while size:
        chunk = os.read(_descriptor, min(size, 1 << 18))
        if not chunk:
            os._exit(0)
        chunks.append(chunk)
        size -= len(chunk)
    return b"".join(chunks)


def receive() -> bytes:
    global is_timed
    header = _read(_HEADER_SIZE)
    is_timed = header[0] in b"SW"
    return _read(int(header[1:]))


def send(kind: bytes, text: str = "") -> None:
    payload = text.encode(errors="backslashreplace")
    unsent = memoryview(b"%s%010d\n%s" % (kind, len(payload), payload))
    while unsent:
        unsent = unsent[os.write(_descriptor, unsent) :]


def send_last(process: int, kind: bytes, text: str) -> None:
    """Never returns. Only `process` replies, and not one that the solution forked from it."""
    if os.getpid() == process:
        send(kind, text)
        # Stays, with all its threads stopped, until the judge has measured it.
        os.kill(process, signal.SIGSTOP)
    os._exit(0)
