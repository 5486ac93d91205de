"""The languages that solutions may be written in, one folder each."""

from collections.abc import Iterable
from pathlib import PurePath

from sandbox.isolation import pool
from sandbox.isolation.limits import Limits
from sandbox.languages.cpp import Cpp
from sandbox.languages.java import Java
from sandbox.languages.javascript import JavaScript
from sandbox.languages.language import Language
from sandbox.languages.python import Python

__all__ = ["LANGUAGES", "Language", "keep_warm", "language_for_file"]

LANGUAGES: dict[str, Language] = {
    language.name: language for language in (Python(), Java(), Cpp(), JavaScript())
}


def language_for_file(name: str) -> Language | None:
    extension = PurePath(name).suffix.lower()
    return next((each for each in LANGUAGES.values() if extension in each.extensions), None)


def keep_warm(names: Iterable[str]) -> None:
    """Has the pool keep ready what a submission in any of these languages needs."""
    for name in names:
        language = LANGUAGES[name]
        runner = language.runner(language.with_allowances(Limits()).memory_mb)
        pool.keep_warm([runner, *language.compilers()])
