"""Puts the cause before an error whose own words would not tell it."""

from sandbox.execution.advice import pasting, versions
from sandbox.languages.language import Language


def explain_compile_error(error: str, language: Language, source: str) -> str:
    code = language.syntax.code_of(source)
    causes = pasting.in_refused_code(code, language.syntax) or versions.in_error(
        error, language, code
    )
    return "\n\n".join([*causes, error])


def explain_crash(error: str, language: Language, source: str) -> str:
    code = language.syntax.code_of(source)
    causes = versions.in_error(error, language, code) or pasting.in_compiled_code(code)
    return "\n\n".join([*causes, error])
