"""Readies LaTeX for the parser, which neither reads other files nor expands an author's macros."""

import re
from collections.abc import Callable

from problems.definition.package import LONGEST_MARKDOWN

_DEEPEST_EXPANSION = 8

_LISTING = re.compile(
    r"\\(begin|end)\{(?:lstlisting|Verbatim|minted)\}(?:\[[^\]\n]*\])?(?:\{\w+\})?"
)
# In the first group, a % is no comment, and a macro is only text.
_LITERAL = (
    r"(\\begin\{verbatim\}.*?(?:\\end\{verbatim\}|\Z)"
    r"|\\verb\*?(?P<fence>[^a-zA-Z\s])[^\n]*?(?:(?P=fence)|$)|\\[\\%])"
)
_COMMENT = re.compile(rf"{_LITERAL}|%[^\n]*(?:\n[ \t]*+(?!\n))?", re.DOTALL | re.MULTILINE)
_MACRO = re.compile(rf"{_LITERAL}|\\(?P<name>[a-zA-Z]+)", re.DOTALL | re.MULTILINE)
_ADDRESS = re.compile(r"\\(?:url|href)\s*\{[^{}\n]*\}")
_INPUT = re.compile(r"\\(?:input|include)\s*\{([^{}\n]*)\}")
_DEFINITION = re.compile(
    r"\\(?:(?:re)?newcommand|providecommand|def)\*?\s*\{?\s*\\([a-zA-Z]+)\s*\}?\s*"
    r"(?:\[(\d)\]|((?:#\d)*))\s*(?=\{)"
)
_NAMELESS = re.compile(r"\\problemname\b(?!\s*\{)")
_BRACE = re.compile(r"\\.|[{}]", re.DOTALL)
_ARGUMENT = re.compile(r"\s*(\\[a-zA-Z]+|\S)?")


def prepare(text: str, read_file: Callable[[str], str]) -> str:
    """Raises ValueError where the text grows too long."""
    text = _without_comments(text)
    for _ in range(_DEEPEST_EXPANSION):
        text = _with_inputs(text, read_file)
    text = _NAMELESS.sub("", text)
    text, macros = _take_definitions(text)
    for _ in range(_DEEPEST_EXPANSION if macros else 0):
        text = _expand(text, macros)
    return text


def _check_length(length: int) -> None:
    if length > LONGEST_MARKDOWN:
        raise ValueError(f"comes to more than {LONGEST_MARKDOWN:,} characters")


def _without_comments(text: str) -> str:
    _check_length(len(text))
    text = _LISTING.sub(r"\\\1{verbatim}", text)
    text = _ADDRESS.sub(lambda match: re.sub(r"\\?%", r"\\%", match[0]), text)
    return _COMMENT.sub(lambda match: match[1] or "", text)


def _with_inputs(text: str, read_file: Callable[[str], str]) -> str:
    length = len(text)

    def contents(match: re.Match[str]) -> str:
        nonlocal length
        included = _without_comments(read_file(match[1].strip()))
        length += len(included)
        _check_length(length)
        return included

    return _INPUT.sub(contents, text)


def _argument(text: str, start: int) -> tuple[str, int]:
    """The group or the single token at `start`, and where it ends."""
    token = _ARGUMENT.match(text, start)
    assert token is not None
    if token[1] != "{":
        return token[1] or "", token.end()
    depth = 1
    for brace in _BRACE.finditer(text, token.end()):
        depth += {"{": 1, "}": -1}.get(brace[0], 0)
        if not depth:
            return text[token.end() : brace.start()], brace.end()
    return text[token.end() :], len(text)


def _take_definitions(text: str) -> tuple[str, dict[str, tuple[int, str]]]:
    macros, kept, position = {}, [], 0
    while match := _DEFINITION.search(text, position):
        kept.append(text[position : match.start()])
        body, position = _argument(text, match.end())
        macros[match[1]] = int(match[2] or len(match[3]) // 2), body
    return "".join(kept) + text[position:], macros


def _expand(text: str, macros: dict[str, tuple[int, str]]) -> str:
    parts, position, length = [], 0, 0
    while match := _MACRO.search(text, position):
        parts.append(text[position : match.start()])
        count, body = macros.get(match["name"], (0, match[0]))
        position = match.end()
        for number in range(1, count + 1):
            argument, position = _argument(text, position)
            _check_length(body.count(f"#{number}") * len(argument))
            body = body.replace(f"#{number}", argument)
        parts.append(body)
        length += len(parts[-2]) + len(body)
        _check_length(length)
    return "".join(parts) + text[position:]
