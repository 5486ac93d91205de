"""The wrong keyword, and a statement or a condition too many."""

from collections.abc import Iterator

from problems.analysis.changes.change import Change, Kind, quote
from problems.analysis.changes.kinds.base_cases import early_results, result_type
from problems.analysis.changes.program import Program, heading_of
from problems.analysis.changes.tree import FUNCTIONS, JUMPS, LOOPS, Node, Role, Token
from problems.analysis.changes.writing.layout import Edit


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
            found = program.layout.conditional(
                call, f"return {program.dialect.word('true')}{ending}"
            )
            if edit := program.layout.replace(node, found):
                words = f"Return only if {quote(call)} holds."
                yield Change(node.line, *edit, Kind.KEYWORD, 0.3, words)
    for text, likelihood in options:
        yield program.reword(Edit(node.start, node.end, text), node, Kind.KEYWORD, likelihood)


def unused_results(program: Program) -> Iterator[Change]:
    """A value that should have been returned or stored."""
    own = {each.name for each in program.having(Role.FUNCTION, Role.LAMBDA)} - {""}
    for statement in program.having(Role.EXPRESSION_STATEMENT):
        node, function = statement.action, statement.enclosing(FUNCTIONS)
        if node.role not in (Role.CALL, Role.BINARY, Role.NAME, Role.INDEX):
            continue
        is_own, found = node.called in own, program.types.of(node)
        gives = found.name not in ("", "void") or node.role is not Role.CALL
        if found.name == "void" or not (is_own or gives):
            continue
        is_last = (
            statement.parent.statements[-1] is statement or statement.parent.role is not Role.BLOCK
        )
        wanted = result_type(program, function) if function else None
        may_return = not program.dialect.is_typed or (wanted and program.fit_type(wanted, found))
        options = [(f"return {node.text}", 0.6)] if function and is_last and may_return else []
        places = [each for each in [node.receiver, *node.arguments[:1], *node.children[:1]] if each]
        options += [
            (f"{place.text} = {node.text}", 0.5 * sureness)
            for place in places
            if place in program.variables.of
            or (place.role in (Role.MEMBER, Role.INDEX) and place.parent is not node)
            if (sureness := program.fit(place, found)) > 0.1
        ]
        for text, likelihood in options:
            yield program.reword(Edit(node.start, node.end, text), node, Kind.KEYWORD, likelihood)
        if is_own and wanted and program.fit_type(program.types.truth, found) > 0.1:
            for test, answer in (("A", "true"), ("not A", "false")):
                leave = f"return {program.dialect.word(answer)}{program.layout.ending}"
                text = program.layout.conditional(program.write(test, node).text, leave)
                if edit := program.layout.replace(statement, text):
                    words = f"Change {quote(node.text)} to {quote(text)}."
                    yield Change(node.line, *edit, Kind.KEYWORD, 0.2, words)


def surplus_statements(program: Program) -> Iterator[Change]:
    layout = program.layout
    for node in program.statements:
        function = node.enclosing(FUNCTIONS)
        is_final = node.role is Role.RETURN and node.parent.parent is function
        if node.role is Role.DECLARATION:
            yield from _shadowing(program, node)
        elif node.role not in LOOPS and not (is_final and program.dialect.is_typed):
            words = f"Remove {quote(heading_of(node))}"
            words += " and what it guards." if node.role is Role.IF and "\n" in node.text else "."
            likelihood = 0.03 if is_final else 0.25 if node.role in JUMPS else 0.12
            yield Change(node.line, *layout.remove(node), Kind.REMOVED_STATEMENT, likelihood, words)
        body, test = node.child("consequence"), node.child("condition")
        if body and test and body.statements and not node.child("alternative"):
            texts = [layout.text_of(each) for each in body.statements]
            if body.statements[-1].role not in JUMPS and (edit := layout.replace(node, *texts)):
                words = f"Do this always, and not only if {quote(test.text)}."
                yield Change(node.line, *edit, Kind.REMOVED_PART, 0.1, words)
    for node in program.having(Role.IF):
        test = node.child("condition")
        if (
            test
            and node.part == "alternative"
            and node.parent.children[-1] is node
            and not node.child("alternative")
        ):
            end = next(each.end for each in node.tokens if each.start >= test.end)
            edit = (
                Edit(node.start, end, "")
                if program.dialect.has_braces
                else Edit(node.start, end, "else:")
            )
            edit = edit._replace(
                end=end + (program.dialect.has_braces and program.source[end : end + 1] == " ")
            )
            words = f"Do this in all other cases, and not only if {quote(test.text)}."
            yield Change(node.line, *edit, Kind.REMOVED_PART, 0.1, words)


def _shadowing(program: Program, node: Node) -> Iterator[Change]:
    """A declaration that hides the variable which it was meant to set, or forbids changing it."""
    declarator = node.children[-1]
    name = declarator.children[0]
    if any(each.name == name.text for each, _ in program.in_scope(node.parent.parent)):
        yield program.reword(Edit(node.start, name.start, ""), node, Kind.KEYWORD, 0.8)
    variable = program.variables.of.get(name)
    if variable and node.tokens[0].text == "const" and len(variable.writes) > 1:
        yield _rekeyed(program, node, node.tokens[0], "let", 1)
