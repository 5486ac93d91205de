"""Rewrites HTML so that a parser has nothing to repair. It makes nothing safe.

Repairs are what takes an HTML parser quadratic time, in the cleaner and in the browser: it
searches the open elements at each tag, reopens unclosed formatting in each later block, and moves
what has strayed into a table.
"""

import re
from collections.abc import Collection

import nh3
from markdown_it.common.html_blocks import block_names

DEEPEST = 100

_SPACE = r" \t\n\r\f"
_VALUE = rf"""(?:"[^"]*+"|'[^']*+'|[^{_SPACE}<>"']++)"""
_ATTRIBUTE = rf"""[{_SPACE}/]*+[^{_SPACE}/<>="']++(?:[{_SPACE}]*+=[{_SPACE}]*+{_VALUE})?+"""
_PIECE = re.compile(
    r"(?P<unseen><!--(?:-?>|.*?(?:-->|\Z))|<(?P<code>script|style)\b.*?(?:</(?P=code)\s*>|\Z))"
    r"|<(?P<closes>/?)(?P<name>[a-z][a-z0-9]*+)"
    rf"(?:(?=[{_SPACE}/])(?P<attributes>(?:{_ATTRIBUTE}){{0,30}}+))?+[{_SPACE}]*+(?P<empty>/?)>"
    r"|<|[^<]+",
    re.DOTALL | re.IGNORECASE | re.ASCII,
)
# As in "a<b and b>c".
_COMPARISON = re.compile(r"<[a-z] ++\w[^=]*+")
_MORE_HTML = "audio big button embed font input label meta object picture source svg video"
_HTML = {*nh3.ALLOWED_TAGS, *block_names, *_MORE_HTML.split()}
_VOID = {"br", "hr", "img"}
_FORMATTING = {"a", "b", "code", "em", "i", "s", "strong"}
_BLOCKS = {*block_names, "pre"}
_CELL = {"p", "td", "th", "caption"}
# The open elements that a tag ends, as their closing tags are optional.
_ENDS = {
    "p": {"p"},
    "li": {"p", "li"},
    **{name: {"p", "dd", "dt"} for name in ("dd", "dt")},
    **dict.fromkeys(("td", "th"), _CELL),
    "tr": {*_CELL, "tr"},
    **{name: {*_CELL, "tr", "tbody", "thead"} for name in ("tbody", "thead")},
}
_TABLE_FRAME = {"table", "tbody", "thead", "tr"}
_TABLE_PARTS = {"caption", "tbody", "td", "th", "thead", "tr"}


def well_nested(html: str, kept: Collection[str]) -> str:
    """Drops HTML's other tags. What is no HTML, such as `List<Integer>`, becomes text."""
    tree = _Tree()
    for piece in _PIECE.finditer(html):
        typed = piece["name"] or ""
        name = typed.lower()
        if _COMPARISON.fullmatch(piece[0]):
            tree.add_text(piece[0])
        elif name in kept and piece["closes"]:
            tree.close(name)
        elif name in kept:
            tree.open(name, piece["attributes"] or "")
            if piece["empty"] and name not in _VOID:
                tree.close(name)
        # A capitalised word is a type's name, as in `List<Object>`.
        elif not piece["unseen"] and (name not in _HTML or (typed.istitle() and typed != "H1")):
            tree.add_text(piece[0])
    return tree.finish()


class _Tree:
    def __init__(self) -> None:
        self._written: list[str] = []
        self._open: list[str] = []

    def add_text(self, text: str) -> None:
        if text.strip(" \t\n"):
            self._enter_cell()
        self._written.append(text.replace("<", "&lt;"))

    def open(self, name: str, attributes: str) -> None:
        if name == "a":
            self.close("a")
        elif name in _BLOCKS:
            self._close_from(
                next((at for at, each in enumerate(self._open) if each in _FORMATTING), None)
            )
            while self._open and self._open[-1] in _ENDS.get(name, ()):
                self._close_from(-1)
        if len(self._open) >= DEEPEST:
            return
        if name not in _TABLE_PARTS:
            self._enter_cell()
        self._written.append(f"<{name}{attributes.replace('<', '&lt;')}>")
        if name not in _VOID:
            self._open.append(name)

    def close(self, name: str) -> None:
        if name in self._open:
            self._close_from(-1 - self._open[::-1].index(name))

    def finish(self) -> str:
        self._close_from(0)
        return "".join(self._written)

    def _enter_cell(self) -> None:
        if self._open and self._open[-1] in _TABLE_FRAME:
            self._written.append("<td>")
            self._open.append("td")

    def _close_from(self, place: int | None) -> None:
        if place is not None:
            self._written += [f"</{name}>" for name in reversed(self._open[place:])]
            del self._open[place:]
