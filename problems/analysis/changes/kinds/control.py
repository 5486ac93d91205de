"""The wrong keyword, and a result that is thrown away."""

from collections.abc import Iterator

from problems.analysis.changes.change import Change, Kind, quote
from problems.analysis.changes.kinds.base_cases import early_results, result_type
from problems.analysis.changes.languages.dialect import Family
from problems.analysis.changes.program import Program, heading_of
from problems.analysis.changes.reading.types import Type
from problems.analysis.changes.tree import FUNCTIONS, JUMPS, LOOPS, Node, Role, Token
from problems.analysis.changes.writing.layout import Edit

_GIVING = (Role.CALL, Role.BINARY, Role.NAME, Role.INDEX)


def _rekeyed(program: Program, node: Node, old: Token, new: str, likelihood: float) -> Change:
    head = Token("", old.start, max(old.end, node.start + len(heading_of(node))))
    return program.reword(Edit(old.start, old.end, new), head, Kind.KEYWORD, likelihood)


def wrong_keywords(program: Program) -> Iterator[Change]:
    dialect = program.dialect
    for node in program.having(Role.WHILE):
        if node.tokens[0].text == "while":
            yield _rekeyed(program, node, node.tokens[0], "if", 0.2)
    for node in program.having(Role.FOR_EACH):
        for token in node.tokens if "each" in dialect.words else ():
            if token.text in (words := (dialect.word("each"), dialect.word("each key"))):
                is_by_key = token.text == words[1]
                yield _rekeyed(
                    program, node, token, words[not is_by_key], 0.8 if is_by_key else 0.1
                )
    for node in program.having(Role.IF):
        keyword, parent = node.tokens[0], node.parent
        if node.part == "alternative":
            start = max(
                e.start
                for e in [*parent.tokens, keyword]
                if e.text in ("else", "elif") and e.start <= node.start
            )
            yield _rekeyed(program, node, Token("", start, keyword.end), "if", 0.4)
            continue
        if not node.child("alternative"):
            body = node.child("consequence")
            leaves = body and body.statements and body.statements[-1].role in JUMPS
            yield _rekeyed(program, node, keyword, "while", 0.01 if leaves else 0.5)
        before = parent.children[parent.children.index(node) - 1]
        if not node.is_first and parent.role is Role.BLOCK and _is_open_if(before):
            yield _rekeyed(program, node, keyword, dialect.word("else if"), 0.4)
    for node in program.having(Role.BREAK, Role.CONTINUE, Role.RETURN):
        yield from _other_jumps(program, node)


def _is_open_if(node: Node) -> bool:
    """Whether it is an `if` that another branch could follow."""
    while node.role is Role.IF and node.children[-1].part == "alternative":
        node = node.children[-1]
    return node.role is Role.IF


def _other_jumps(program: Program, node: Node) -> Iterator[Change]:
    ending, function = program.layout.ending, node.enclosing(FUNCTIONS)
    options = []
    if node.enclosing(LOOPS):
        likelihood = 0.15 if node.role is Role.RETURN else 0.6
        options += [(f"{each}{ending}", likelihood) for each in ("break", "continue")]
    if function and not (node.role is Role.RETURN and node.children):
        options += [(text, 0.3 * share) for text, share in early_results(program, function)]
    elif function:
        options += [(text, 0.06 * share) for text, share in early_results(program, function)]
        if node.children[0].role is Role.CALL and node.enclosing(frozenset({Role.IF, *LOOPS})):
            call = node.children[0].text
            options.append((f"{call}{ending}", 0.1))
            if _may_be_truth(program.types.of(node.children[0])):
                yield from _returning_if(program, node, call, "true")
    for text, likelihood in options:
        yield program.reword(Edit(node.start, node.end, text), node, Kind.KEYWORD, likelihood)


def unused_results(program: Program) -> Iterator[Change]:
    """A value that should have been returned, stored or tested."""
    own = {each.name for each in program.having(Role.FUNCTION, Role.LAMBDA)} - {""}
    for statement in program.having(Role.EXPRESSION_STATEMENT):
        node, function = statement.action, statement.enclosing(FUNCTIONS)
        found = program.types.of(node)
        gives = node.called in own or found.name or node.role is not Role.CALL
        if node.role not in _GIVING or found.name == "void" or not gives:
            continue
        wanted = result_type(program, function) if function else None
        may_return = not program.dialect.is_typed or (wanted and program.fit_type(wanted, found))
        is_last = (
            statement.parent.role is not Role.BLOCK or statement.parent.children[-1] is statement
        )
        options = [(f"return {node.text}", 0.6)] if function and is_last and may_return else []
        for place in filter(None, [node.receiver, *node.arguments[:1], *node.children[:1]]):
            is_part = place.role in (Role.MEMBER, Role.INDEX) and place.parent is not node
            if (is_part or place in program.variables.of) and (
                odds := program.fit(place, found)
            ) > 0.1:
                options.append((f"{place.text} = {node.text}", 0.5 * odds))
        for text, likelihood in options:
            edit = Edit(node.start, node.end, text)
            yield program.reword(edit, node, Kind.ADDED_PART, likelihood)
        if node.called in own and wanted and _may_be_truth(wanted) and _may_be_truth(found):
            for test, answer in (("A", "true"), ("not A", "false")):
                yield from _returning_if(program, statement, program.write(test, node).text, answer)


def _may_be_truth(found: Type) -> bool:
    return found.family in (Family.TRUTH, Family.UNKNOWN)


def _returning_if(program: Program, statement: Node, test: str, answer: str) -> Iterator[Change]:
    leave = f"return {program.dialect.word(answer)}{program.layout.ending}"
    text = program.layout.conditional(test, leave)
    if edit := program.layout.replace(statement, text):
        words = f"Change {quote(heading_of(statement))} to {quote(text)}."
        yield Change(statement.line, *edit, Kind.ADDED_GUARD, 0.25, words)
