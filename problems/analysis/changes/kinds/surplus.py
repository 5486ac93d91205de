"""A statement, a condition or a declaration too many."""

from collections.abc import Iterator

from problems.analysis.changes.change import Change, Kind, quote
from problems.analysis.changes.program import Program, heading_of
from problems.analysis.changes.tree import FUNCTIONS, JUMPS, LOOPS, Role
from problems.analysis.changes.writing.layout import Edit


def surplus_statements(program: Program) -> Iterator[Change]:
    for node in program.statements:
        is_final = node.role is Role.RETURN and node.parent.parent.role in FUNCTIONS
        is_needed = node.role is Role.DECLARATION or (is_final and program.dialect.is_typed)
        if node.role not in LOOPS and not is_needed:
            rest = " and what it guards" if node.role is Role.IF and "\n" in node.text else ""
            words = f"Remove {quote(heading_of(node))}{rest}."
            likelihood = 0.03 if is_final else 0.25 if node.role in JUMPS else 0.12
            edit = program.layout.remove(node)
            yield Change(node.line, *edit, Kind.REMOVED_STATEMENT, likelihood, words)


def surplus_conditions(program: Program) -> Iterator[Change]:
    for node in program.having(Role.IF):
        body, test = node.child("consequence"), node.child("condition")
        if not (body and test and body.statements) or node.child("alternative"):
            continue
        if node.part != "alternative" and body.statements[-1].role not in JUMPS:
            edit = program.layout.replace(node, *map(program.layout.text_of, body.statements))
            words = f"Do this always, and not only if {quote(test.text)}."
        elif node.part == "alternative" and node.parent.children[-1] is node:
            if program.dialect.has_braces:
                edit = Edit(node.start, body.start, "")
            else:
                edit = Edit(node.start, test.end, "else")
            words = f"Do this in all other cases, and not only if {quote(test.text)}."
        else:
            continue
        if edit:
            yield Change(node.line, *edit, Kind.REMOVED_PART, 0.1, words)


def surplus_declarations(program: Program) -> Iterator[Change]:
    """One that hides the variable which it was meant to set, or forbids changing it."""
    for node in program.having(Role.DECLARATION):
        name = node.children[-1].children[0]
        if any(each.name == name.text for each, _ in program.in_scope(node.parent.parent)):
            yield program.reword(Edit(node.start, name.start, ""), node, Kind.KEYWORD, 0.8)
        variable, keyword = program.variables.of.get(name), node.tokens[:1]
        if variable and len(variable.writes) > 1 and keyword and keyword[0].text == "const":
            yield program.reword(Edit(node.start, keyword[0].end, "let"), node, Kind.KEYWORD, 1)
