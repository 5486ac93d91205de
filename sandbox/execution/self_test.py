"""Tries a language on a program that is known to be right."""

from contextlib import closing

from sandbox.errors import CompileError, SandboxError
from sandbox.execution.driver import Driver
from sandbox.execution.outcome import Ending, Outcome
from sandbox.isolation.limits import Limits
from sandbox.languages.language import Language
from sandbox.languages.signature import Parameter, Signature

_TWICE = Signature("twice", (Parameter("number", "int"),), "int")
# A driver readies each case during the one before, so the first says little of the rest.
_NUMBERS = (21, 4, 500)


def run_self_test(language: Language) -> None:
    """Raises SandboxError, with the reason."""
    limits = language.with_allowances(Limits(time_seconds=10))
    try:
        image = language.compile(language.self_test, _TWICE)
        with closing(Driver(language, image, _TWICE, limits)) as driver:
            for place, number in enumerate(_NUMBERS, 1):
                outcome = driver.run(b"%d\n" % number)
                if outcome.answer.strip() != b"%d" % (2 * number):
                    raise _failure(language, f"on case {place}: {_describe(outcome)}")
            outcome = driver.run(b"-1\n")
    except CompileError as error:
        raise _failure(language, f"to compile: {error}") from None
    if outcome.ending is not Ending.CRASHED or "below zero" not in outcome.error:
        raise _failure(language, f"to report a program's error: {_describe(outcome)}")


def _describe(outcome: Outcome) -> str:
    if outcome.ending is Ending.ANSWERED:
        return f"it answered {outcome.answer[:100].decode(errors='replace').strip()}"
    return outcome.error or outcome.ending.name.lower().replace("_", " ")


def _failure(language: Language, how: str) -> SandboxError:
    return SandboxError(f"the self-test of {language.title} failed {how}")
