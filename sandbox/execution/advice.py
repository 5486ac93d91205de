"""Puts the cause before an error whose own words would not tell it."""

import re

from sandbox.execution import pasting
from sandbox.languages.language import Language


def explain_compile_error(error: str, language: Language, source: str) -> str:
    code = language.syntax.code_of(source)
    causes = pasting.in_refused_code(code, language.syntax) or newer_version_needed(
        error, language, code
    )
    return "\n\n".join([*causes, error])


def explain_crash(error: str, language: Language, source: str) -> str:
    code = language.syntax.code_of(source)
    causes = newer_version_needed(error, language, code) or pasting.in_compiled_code(code)
    return "\n\n".join([*causes, error])


def newer_version_needed(error: str, language: Language, code: str) -> list[str]:
    for feature in language.syntax.newer_features:
        found = re.search(feature.error, error)
        if not found or not re.search(feature.code, code, re.MULTILINE):
            continue
        version = language.version()
        if missing := [each for each in feature.needs if _is_older(version, each)]:
            name = feature.name.format(next(filter(None, found.groups()), ""))
            return [f"{name} needs {' and '.join(missing)} or later. This judge has {version}."]
    return []


def _is_older(version: str, needed: str) -> bool:
    """So `GCC 12.2.0, C++20` is older than `GCC 14`, and than `C++23`."""
    label = needed.rstrip("0123456789.")
    return _number_after(label, version) < _number_after(label, needed)


def _number_after(label: str, text: str) -> list[int]:
    digits = re.split(r"[^\d.]", text.partition(label)[2])[0]
    return [int(part) for part in digits.split(".") if part]
