"""Names what comes along with code that is copied from a chat, a web page or a document."""

import html
import re
import unicodedata
from collections.abc import Iterator
from itertools import islice

from sandbox.languages.syntax import FENCE, Syntax
from sandbox.text import line_at

_MOST_NAMED = 4
_FENCE = re.compile(FENCE, re.MULTILINE)
_ENTITY = re.compile(r"&(?:lt|gt|amp|quot|nbsp|#39);")
_NOT_ASCII = re.compile(r"[^\x00-\x7f]")
_JOINER = re.compile("[\N{ZERO WIDTH NON-JOINER}\N{ZERO WIDTH JOINER}]")
_TYPED_AS = {
    '"': "\u201c\u201d\u201e\u2033\xab\xbb",
    "'": "\u2018\u2019\u201a\u2032\xb4",
    "-": "\u2010\u2011\u2012\u2013\u2014\u2212",
    "*": "\xd7\u2217",
    "/": "\xf7\u2044",
    "<=": "\u2264",
    ">=": "\u2265",
    "!=": "\u2260",
    "->": "\u2192",
}


def opening_fence(source: str) -> str | None:
    """No program starts with one, though JavaScript would take it for a string."""
    start = len(source) - len(source.lstrip())
    return _fence(source, start) if source.startswith("```", start) else None


def in_refused_code(code: str, syntax: Syntax) -> list[str]:
    if fence := _FENCE.search(code):
        return [_fence(code, fence.start())]
    return list(islice(_strays(code, syntax), _MOST_NAMED))


def in_compiled_code(code: str) -> list[str]:
    """What JavaScript compiles, and then stumbles on: a fence, and a name with a joiner in it."""
    if fence := _FENCE.search(code):
        return [_fence(code, fence.start())]
    joiner = _JOINER.search(code)
    return [_character(code, joiner[0])] if joiner else []


def _strays(code: str, syntax: Syntax) -> Iterator[str]:
    if entity := _ENTITY.search(code):
        meant = html.unescape(entity[0]).strip() or "a space"
        yield (
            f"Line {line_at(code, entity.start())} holds {entity[0]}, which is how HTML writes "
            f"{meant}. Copy the code from the page as it is shown."
        )
    for character in dict.fromkeys(_NOT_ASCII.findall(code)):
        # Letters, marks and numbers may be part of a name.
        kind = unicodedata.category(character)[0]
        is_space = kind == "Z" or character == "\N{BYTE ORDER MARK}"
        if kind in "CPSZ" and not (is_space and syntax.takes_any_space):
            yield _character(code, character)


def _fence(code: str, position: int) -> str:
    return (
        f"Line {line_at(code, position)} is a Markdown code fence "
        f"({code[position:].lstrip()[:3]}). Send only the code between the fences."
    )


def _character(code: str, character: str) -> str:
    name = unicodedata.name(character, "character").lower()
    article = "an" if name[0] in "aeio" else "a"
    count = code.count(character)
    others = f", the first of {count}" if count > 1 else ""
    return (
        f"Line {line_at(code, code.index(character))} holds {article} {name} "
        f"(U+{ord(character):04X}){others}. {_remedy(character)}"
    )


def _remedy(character: str) -> str:
    category = unicodedata.category(character)
    if category[0] == "Z":
        return "Copied code often has these. Replace each with an ordinary space."
    if category[0] == "C":
        return "It cannot be seen. Delete it, or type the line again."
    plain = unicodedata.normalize("NFKC", character)
    typed = next((key for key, forms in _TYPED_AS.items() if character in forms), plain)
    if typed.isascii():
        return f"Replace each with the keyboard's {typed}"
    return f"Code can hold {character} only in a string or a comment."
