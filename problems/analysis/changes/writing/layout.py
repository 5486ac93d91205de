"""Adds, removes and moves whole statements, keeping the author's indentation and line ends."""

import re
from bisect import bisect_right
from collections.abc import Iterable
from typing import NamedTuple

from problems.analysis.changes.languages.dialect import Dialect
from problems.analysis.changes.reading.parsing import line_starts
from problems.analysis.changes.tree import STATEMENTS, Node, Role

_LINE_END = re.compile(r"\r\n?|\n")


class Edit(NamedTuple):
    start: int
    end: int
    text: str


class Slot(NamedTuple):
    """The place just before or after a statement."""

    statement: Node
    is_after: bool = False

    @property
    def position(self) -> int:
        return self.statement.end if self.is_after else self.statement.start


class Layout:
    """New statements are given without indentation, with a line feed between their lines."""

    def __init__(self, root: Node, dialect: Dialect) -> None:
        self._source, self._has_braces = root.source, dialect.has_braces
        self._starts = line_starts(self._source)
        self._newline = found[0] if (found := _LINE_END.search(self._source)) else "\n"
        self._rest = re.compile(r"[ \t;]*(?:(?://|#)[^\r\n]*)?(?=[\r\n]|\Z)")
        statements = [each for each in root.walk() if each.role in STATEMENTS]
        self._step = next(filter(None, map(self._step_to, statements)), "    ")
        plain = [each.text for each in statements if each.role is Role.EXPRESSION_STATEMENT]
        is_ended = dialect.is_typed or 2 * sum(e.endswith(";") for e in plain) >= len(plain)
        self.ending = ";" if self._has_braces and is_ended else ""

    def line_at(self, position: int) -> int:
        return bisect_right(self._starts, position)

    def line_after(self, slot: Slot) -> int:
        """The line that a new statement goes before, or the last if there is none."""
        if not slot.is_after:
            return slot.statement.line
        last = self.line_at(len(self._source.rstrip()))
        return min(self.line_at(slot.position) + self.has_own_lines(slot.statement), last)

    def indent_of(self, node: Node) -> str:
        before = self._before(node)
        return before[: len(before) - len(before.lstrip(" \t"))]

    def has_own_lines(self, node: Node) -> bool:
        return not self._before(node).strip() and bool(self._rest.match(self._source, node.end))

    def text_of(self, statement: Node) -> str:
        """In the form of a new statement, with the comment that ends its line."""
        indent = self.indent_of(statement)
        end = self._line_end(statement) if self.has_own_lines(statement) else statement.end
        lines = _LINE_END.split(self._source[statement.start : end])
        return "\n".join(line.removeprefix(indent) for line in lines)

    def conditional(self, condition: str, statement: str) -> str:
        inner = self._step + statement.replace("\n", "\n" + self._step)
        if not self._has_braces:
            return f"if {condition}:\n{inner}"
        is_short = "\n" not in statement
        return f"if ({condition}) {statement}" if is_short else f"if ({condition}) {{\n{inner}\n}}"

    def insert(self, slot: Slot, text: str) -> Edit | None:
        statement = slot.statement
        if statement.parent.role is Role.BLOCK and self.has_own_lines(statement):
            indent = self.indent_of(statement)
            if slot.is_after:
                end = self._line_end(statement)
                return Edit(end, end, self._indented(f"\n{text}", indent))
            return Edit(statement.start, statement.start, self._indented(f"{text}\n", indent))
        own = self.text_of(statement)
        return self.replace(statement, *((own, text) if slot.is_after else (text, own)))

    def replace(self, statement: Node, *texts: str) -> Edit | None:
        """None if they cannot be fitted into a line that it shares."""
        parent, text = statement.parent, "\n".join(texts)
        has_own_lines = self.has_own_lines(statement)
        end = self._line_end(statement) if has_own_lines else statement.end
        if has_own_lines and parent.role is Role.BLOCK:
            return Edit(statement.start, end, self._indented(text, self.indent_of(statement)))
        is_bare = parent.role is not Role.BLOCK
        if is_bare or (not self._has_braces and len(parent.children) == 1):
            start = len(self._source[: statement.start].rstrip())
            owner = parent if is_bare else parent.parent
            if not any(token.end == start for token in owner.tokens):
                return None
            inner = f"\n{text}".replace("\n", "\n" + self._step)
            body = f" {{{inner}\n}}" if is_bare else inner
            return Edit(start, end, self._indented(body, self.indent_of(owner)))
        if any(re.search(r"\n|//|#", each) for each in texts):
            return None
        ended = [each if each.endswith((";", "}")) else f"{each};" for each in texts[:-1]]
        return Edit(statement.start, end, " ".join([*ended, texts[-1]]))

    def remove(self, statement: Node) -> Edit:
        is_listed = statement.parent.role is Role.BLOCK
        if is_listed and (self._has_braces or len(statement.parent.children) > 1):
            if self.has_own_lines(statement):
                if statement.line > 1:
                    # With the line end before it, so that something can be added after its block.
                    start = self._starts[statement.line - 1]
                    start -= 2 if self._source[start - 2 : start] == "\r\n" else 1
                    return Edit(start, self._line_end(statement), "")
                last = self.line_at(statement.end)
                end = self._starts[last] if last < len(self._starts) else len(self._source)
                return Edit(statement.start - len(self.indent_of(statement)), end, "")
            if self._has_braces:
                return Edit(statement.start, statement.end, "")
        return Edit(statement.start, statement.end, "{}" if self._has_braces else "pass")

    def new_line(self, node: Node) -> str:
        return self._newline + self.indent_of(node)

    def combine(self, edits: Iterable[Edit]) -> Edit | None:
        """None if they overlap."""
        first, *others = sorted(edits)
        parts, end = [first.text], first.end
        for edit in others:
            if edit.start < end:
                return None
            parts += [self._source[end : edit.start], edit.text]
            end = edit.end
        return Edit(first.start, end, "".join(parts))

    def _before(self, node: Node) -> str:
        return self._source[self._starts[node.line - 1] : node.start].removeprefix("\ufeff")

    def _line_end(self, node: Node) -> int:
        return found.end() if (found := self._rest.match(self._source, node.end)) else node.end

    def _indented(self, text: str, indent: str) -> str:
        text = re.sub(r"\n(?!\n)", lambda _: "\n" + indent, text)
        return text.replace("\n", self._newline)

    def _step_to(self, statement: Node) -> str:
        return self.indent_of(statement)[len(self.indent_of(statement.parent.parent)) :]
