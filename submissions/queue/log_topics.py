"""What a log line is about, such as `submission:12`. Code far below need not know it to say it."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from logging import LogRecord

_MARK = "log_topic"
_current = ContextVar("log_topic", default="")


@contextmanager
def logging_about(topic: str) -> Iterator[None]:
    """An exception that leaves the block keeps the topic, for whoever logs it."""
    before = _current.set(topic)
    try:
        yield
    except Exception as error:
        vars(error).setdefault(_MARK, topic)
        raise
    finally:
        _current.reset(before)


def topic_of(record: LogRecord) -> str:
    """Call it in the thread that logs. Empty if the line is about nothing in particular."""
    named = [*(record.exc_info or ()), *(record.args or ())]
    marks = (getattr(each, _MARK, "") for each in named if isinstance(each, Exception))
    return _current.get() or next(filter(None, marks), "")
