"""The form of log lines: `TIME LEVEL [TOPIC] text`. The settings import this module."""

import logging
import re
from datetime import UTC, datetime

from submissions.queue.log_topics import topic_of

# Django names a failed request by its path, which for these is the secret.
_KEY_OF_A_LINK = re.compile(r"(/password/reset/key/|/confirm-email/)[\w:%-]+")


class LineFormatter(logging.Formatter):
    """Every line of a message or a traceback has the same start, which no text can imitate."""

    def format(self, record: logging.LogRecord) -> str:
        time = datetime.fromtimestamp(record.created, UTC)
        topic = topic_of(record) or _topic_of_request(record) or "site"
        start = f"{time:%Y-%m-%dT%H:%M:%S}.{int(record.msecs):03}Z {record.levelname} [{topic}] "
        lines = _KEY_OF_A_LINK.sub(r"\1...", super().format(record)).rstrip("\n").split("\n")
        return start + f"\n{start}| ".join(map(_escaped, lines))


def _topic_of_request(record: logging.LogRecord) -> str:
    """Django attaches the request to its line about a server error."""
    route = getattr(getattr(record, "request", None), "resolver_match", None)
    for name in ("submission", "run", "operation"):
        if route and isinstance(number := route.kwargs.get(f"{name}_id"), int):
            return f"{name}:{number}"
    return ""


def _escaped(line: str) -> str:
    """Carriage returns, terminal codes and the like could hide what comes before them."""
    if line.isprintable():
        return line
    return "".join(each if each.isprintable() else ascii(each)[1:-1] for each in line)


LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"line": {"()": LineFormatter}},
    "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "line"}},
    "root": {"handlers": ["stderr"], "level": "WARNING"},
    "loggers": {
        "django": {"level": "ERROR"},
        **{name: {"level": "INFO"} for name in ("judge", "submissions", "problems")},
    },
}
