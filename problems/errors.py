"""Faults that are not the solution's."""

from collections.abc import Iterator
from contextlib import contextmanager


class InvalidInputError(ValueError):
    """An input or answer breaks the signature or the problem's rules. The text names the cause."""


@contextmanager
def naming(part: str) -> Iterator[None]:
    """Puts the name of what was being read before the cause."""
    try:
        yield
    except InvalidInputError as error:
        raise InvalidInputError(f"{part}: {error}") from None


class ProblemError(Exception):
    """The problem's own code failed: its rules or its reference. The text is for its author."""

    def __init__(self, message: str, index: int | None = None) -> None:
        super().__init__(message)
        # The position of the input on which it failed, if there is one.
        self.index = index


class AnswerTooLargeError(ProblemError):
    """The reference is right, but its answer does not fit. The text tells nothing else of it."""
