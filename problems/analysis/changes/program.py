"""All that the kinds of change know of a program, and the means to word a change to it."""

import re
from collections import defaultdict
from collections.abc import Iterator

from problems.analysis.changes.change import Change, Kind, quote
from problems.analysis.changes.languages.dialect import Dialect, Family
from problems.analysis.changes.reading.inference import CONNECTIVES, Types
from problems.analysis.changes.reading.types import Type, fit
from problems.analysis.changes.reading.variables import Variable, Variables
from problems.analysis.changes.tree import STATEMENTS, VALUES, Node, Role, Token
from problems.analysis.changes.writing.layout import Edit, Layout, Slot
from problems.analysis.changes.writing.templates import Code, Piece, code_of, fill, translate

_MOST_IN_SCOPE = 24
_LOOKS_A_TEMPLATE = 10
_CONTEXT_CHARACTERS = 45
_LISTS = (Role.ARGUMENTS, Role.SLICE, Role.BRACKETS, Role.SIZE)
_CONTEXTS = frozenset({*VALUES, Role.ASSIGNMENT, Role.DECLARATOR, Role.RETURN, Role.STEP})


class Program:
    def __init__(self, root: Node, dialect: Dialect) -> None:
        self.root, self.source, self.dialect = root, root.source, dialect
        self.nodes = list(root.walk())
        self.variables = Variables(self.nodes, dialect)
        self.types = Types(self.nodes, self.variables, dialect)
        self.layout = Layout(root, dialect)
        self._by_role: dict[Role, list[Node]] = defaultdict(list)
        for node in self.nodes:
            self._by_role[node.role].append(node)
        # The expressions whose value is read, and the statements that stand on their own.
        self.values = [each for each in self.nodes if self._is_value(each)]
        self.statements = [each for each in self.nodes if _is_statement(each)]
        sums = [each for each in self.having(Role.BINARY) if each.operator in ("+", "-")]
        unspaced = sum(each.children[0].end == each.tokens[0].start for each in sums)
        self._is_unspaced = 2 * unspaced > len(sums)
        self._prefers_double_quotes = self.source.count('"') > self.source.count("'")

    def having(self, *roles: Role) -> list[Node]:
        return [node for role in roles for node in self._by_role[role]]

    def family(self, node: Node) -> Family:
        return self.types.of(node).family

    def fit(self, wanted: Node, given: Type) -> float:
        return fit(self.types.of(wanted), given, self.dialect)

    def fit_type(self, wanted: Type, given: Type) -> float:
        return fit(wanted, given, self.dialect)

    def in_scope(self, place: Node, position: int | None = None) -> list[tuple[Variable, Type]]:
        nearest = self.variables.visible(place, position)[:_MOST_IN_SCOPE]
        typed = [(each, self.types.of_variable(each)) for each in nearest if each.name != "_"]
        return [each for each in typed if each[1].family is not Family.FUNCTION]

    def is_condition(self, node: Node) -> bool:
        """Whether only its truth matters."""
        parent = node.parent
        is_logical = parent.operator in CONNECTIVES or parent.operator == self.dialect.word("not")
        return node.part == "condition" or is_logical

    def write(self, template: str, *pieces: Piece) -> Code:
        self.root.allowance.spend(_LOOKS_A_TEMPLATE)
        template = translate(template, self.dialect)
        if self._is_unspaced:
            template = re.sub(r" ([-+]) ", r"\1", template)
        if self._prefers_double_quotes and not self.dialect.is_typed:
            template = template.replace("'", '"')
        return fill(template, pieces, self.dialect)

    def templates(self, purpose: str, subject: Type) -> list[str]:
        """Empty if the language has no such phrase for that type."""
        table = self.dialect.phrases.get(purpose, {})
        keys = (subject.name, subject.name.lower(), subject.family.value, "any")
        found = next((table[key] for key in keys if key in table), "")
        return found.split(" | ") if found else []

    def say(self, purpose: str, subject: Node | Variable, *pieces: Piece) -> list[Code]:
        if isinstance(subject, Node):
            found, pieces = self.types.of(subject), (subject, *pieces)
        else:
            found, pieces = self.types.of_variable(subject), (Code(subject.name), *pieces)
        return [self.write(each, *pieces) for each in self.templates(purpose, found)]

    def replace(self, node: Node, new: Piece, kind: Kind, likelihood: float) -> Change:
        text = code_of(new, self.dialect).at(node, self.dialect)
        before = self.source[node.start - 1 : node.start]
        if before and before + text[0] in ("--", "++"):
            text = f"({text})"
        elif before.isalnum() and text[0].isalnum():
            text = f" {text}"
        shown = node.parent
        while shown.role in _LISTS:
            shown = shown.parent
        is_short = shown.end - shown.start <= _CONTEXT_CHARACTERS
        if node.children or shown.role not in _CONTEXTS or not is_short:
            shown = node
        return self.reword(Edit(node.start, node.end, text), shown, kind, likelihood)

    def reword(self, edit: Edit, shown: Node | Token, kind: Kind, likelihood: float) -> Change:
        """An edit within `shown`, which the description quotes as it is and as it would be."""
        start, end, text = edit
        old = self.source[shown.start : shown.end]
        new = self.source[shown.start : start] + text + self.source[end : shown.end]
        line = self.layout.line_at(start + _common_length(self.source[start:end], text))
        if max(len(old), len(new)) > _CONTEXT_CHARACTERS:
            old, new = _differing_parts(old, new)
        words = f"Change {quote(old.rstrip(';'))} to {quote(new.rstrip(';'))}."
        return Change(line, start, end, text, kind, likelihood, words)

    def spliced(self, node: Node, *parts: tuple[Node | Token, str]) -> Code:
        """The node's text, with new text for some of its parts."""
        pieces, position = [], node.start
        for part, text in sorted(parts, key=lambda each: each[0].start):
            pieces += [self.source[position : part.start], text]
            position = part.end
        text = "".join([*pieces, self.source[position : node.end]])
        return Code(text, code_of(node, self.dialect).level)

    def spliced_text(self, code: Code, name: str, text: str) -> Code:
        """With new text wherever that name stands."""
        return Code(
            re.sub(rf"(?<![\w.]){re.escape(name)}\b", lambda _: text, code.text), code.level
        )

    def add(self, slot: Slot, text: str, kind: Kind, likelihood: float) -> Iterator[Change]:
        """Adds a statement, if there is room for one."""
        if edit := self.layout.insert(slot, text):
            place = "after" if slot.is_after else "before"
            words = f"Add {quote(text)} {place} {quote(heading_of(slot.statement))}."
            yield Change(self.layout.line_after(slot), *edit, kind, likelihood, words)

    def _is_value(self, node: Node) -> bool:
        parent = node.parent
        if node.role not in VALUES or node in self.variables.targets:
            return False
        if parent.role is Role.EXPRESSION_STATEMENT or parent.role is Role.OUTER_NAMES:
            return False
        if parent.role in (Role.CALL, Role.NEW) and node.is_first:
            return False
        is_library = node.role is Role.NAME and node not in self.variables.of
        return not is_library or self.family(node) is Family.NUMBER


def heading_of(statement: Node) -> str:
    return statement.text.splitlines()[0].rstrip(" {:;")


def _is_statement(node: Node) -> bool:
    is_part = node.part in ("init", "initializer", "condition")
    is_branch = node.role is Role.IF and node.part == "alternative"
    return node.role in STATEMENTS and not (is_part or is_branch or node.action.role is Role.TEXT)


def _differing_parts(old: str, new: str) -> tuple[str, str]:
    """Leaves out most of a long common start, so that a quotation shows the difference."""
    cut = old.rfind(" ", 0, max(0, _common_length(old, new) - _CONTEXT_CHARACTERS // 2))
    return (old, new) if cut < 0 else (f"…{old[cut:]}", f"…{new[cut:]}")


def _common_length(old: str, new: str) -> int:
    differing = (index for index, (a, b) in enumerate(zip(old, new, strict=False)) if a != b)
    return next(differing, min(len(old), len(new)))
