"""Source text, compiled once, ready to be loaded into any number of sandboxes."""

from dataclasses import dataclass

from sandbox.errors import CompileError
from sandbox.languages.language import Language
from sandbox.signature import Signature

_NO_BREAK_SPACE = "\N{NO-BREAK SPACE}"


@dataclass(frozen=True)
class Program:
    """With no signature it reads stdin. `image` is what the language's driver loads."""

    language: Language
    source: str
    signature: Signature | None
    image: bytes


def compile_program(language: Language, source: str, signature: Signature | None) -> Program:
    source = source.removeprefix("\N{BYTE ORDER MARK}").replace("\r\n", "\n").replace("\r", "\n")
    source = source.encode(errors="replace").decode()
    if not source.strip():
        raise CompileError(
            "The source is empty. Write your solution, or reset to the starter code."
        )
    try:
        return Program(language, source, signature, language.compile(source, signature))
    except CompileError as error:
        raise CompileError(with_advice(str(error), source)) from None


def with_advice(compiler_text: str, source: str) -> str:
    """Compilers are obscure about no-break spaces, which cannot be seen in an editor."""
    if _NO_BREAK_SPACE not in source:
        return compiler_text
    line = source.count("\n", 0, source.index(_NO_BREAK_SPACE)) + 1
    return (
        f"{compiler_text}\n\nLine {line} holds a no-break space (U+00A0), as code copied from a "
        "web page often does. Replace each of them with an ordinary space."
    )
