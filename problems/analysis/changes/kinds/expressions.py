"""The wrong expression: an index for its item, a node for its neighbour, a list for its copy."""

from collections.abc import Iterator

from problems.analysis.changes.change import Change, Kind
from problems.analysis.changes.kinds.material import distinct, is_given, nearest, shared
from problems.analysis.changes.languages.dialect import Family
from problems.analysis.changes.program import Program
from problems.analysis.changes.reading.inference import LINKS
from problems.analysis.changes.reading.types import COLLECTIONS
from problems.analysis.changes.tree import LITERALS, PLACES, Node, Role
from problems.analysis.changes.writing.templates import Code, Piece, match, number, role_of

_MOST_BORROWED = 10
_COMPOUNDS = (Role.INDEX, Role.MEMBER, Role.CALL, Role.BINARY)


def borrowed_expressions(program: Program) -> Iterator[Change]:
    """What is written elsewhere in the program belongs here too, or a variable does."""
    compounds = [each for each in program.values if each not in program.variables.of]
    compounds = [each for each in compounds if each.role in _COMPOUNDS]
    pool = distinct(each for each in compounds if program.family(each) is not Family.TRUTH)
    for node in program.values:
        is_open = is_given(node) or node.parent.role is Role.ARGUMENTS
        if (node.role not in (*PLACES, *_COMPOUNDS) and not is_open) or program.is_condition(node):
            continue
        own = set(program.variables.within(node))
        options: list[tuple[Piece, float]] = [
            (
                each,
                _fit(program, node, each) * (2 if own & set(program.variables.within(each)) else 1),
            )
            for each in nearest(program, pool, node, _MOST_BORROWED)
            if not each.holds(node)
        ]
        if node not in program.variables.of:
            options += [
                (
                    Code(each.name),
                    (1 if node.role is Role.NULL else program.fit(node, found))
                    * (1.5 if each.reads else 8),
                )
                for each, found in program.in_scope(node)
                if node.role is not Role.NULL or found.family in (Family.OBJECT, Family.UNKNOWN)
            ]
        total = 0.04 if node.is_holder else 0.3 if is_given(node) else 0.15
        for new, likelihood in shared(total, options):
            yield program.replace(node, new, Kind.EXPRESSION, likelihood)


def _fit(program: Program, wanted: Node, given: Node) -> float:
    return program.fit(wanted, program.types.of(given))


def wrong_levels(program: Program) -> Iterator[Change]:
    """One step too few or too many into a collection or along a link."""
    labels = {each.children[-1].text for each in program.having(Role.MEMBER)}
    links = sorted(LINKS & labels)
    for node in [*program.values, *(e for e in program.nodes if e in program.variables.targets)]:
        is_read = node not in program.variables.targets
        options = list(_steps_out(program, node))
        if node.role in (*PLACES, Role.CALL):
            options += _steps_in(program, node, links) if is_read else ()
            if is_read and program.family(node) in (
                Family.NUMBER,
                Family.UNKNOWN,
                Family.CHARACTER,
            ):
                options += shared(0.12, _items_at(program, node))
        yield from (
            program.replace(node, new, Kind.EXPRESSION, odds) for new, odds in options if odds
        )


def _steps_out(program: Program, node: Node) -> Iterator[tuple[Piece, float]]:
    if node.role in (Role.INDEX, Role.MEMBER) and node not in program.variables.of:
        whole, key = node.children[0], node.children[-1]
        if whole.role is not Role.NAME or whole in program.variables.of:
            yield whole, (0.25 if key.text in LINKS else 0.1) * _fit(program, node, whole)
        if node.role is Role.INDEX and key.role not in (*LITERALS, Role.SLICE):
            yield key, 0.12 * _fit(program, node, key) * (node not in program.variables.targets)


def _steps_in(program: Program, node: Node, links: list[str]) -> Iterator[tuple[Piece, float]]:
    found, parent = program.types.of(node), node.parent
    is_loose = not program.dialect.is_typed
    if found.family is Family.OBJECT or (found.family is Family.UNKNOWN and is_loose):
        sureness = 1 if found.name else 0.3
        for link in links:
            likelihood = (0.3 if link == "next" else 0.06) * (0.4 if node.is_holder else 1)
            yield program.write(f"A.{link}", node), likelihood * sureness
        if links and is_loose and not node.is_holder:
            yield program.write("A.val", node), 0.08 * sureness
    if found.family in (*COLLECTIONS, Family.UNKNOWN):
        is_measured = parent.parent.called == "len" or (
            node.is_holder
            and parent.role is Role.MEMBER
            and parent.children[-1].text in ("length", "size")
        )
        is_nested = found.item.family in COLLECTIONS or (is_loose and not found.item.name)
        if is_measured and is_nested:
            yield from ((each, 0.3) for each in program.say("item", node, number(0)))
        elif is_loose and not node.is_holder and not is_measured:
            likelihood = 0.05 if found.name else 0.02
            yield from ((each, likelihood) for each in program.say("size", node))
            for index in (0, 1) if program.dialect.has_braces else (0, 1, -1):
                yield from ((each, likelihood) for each in program.say("item", node, number(index)))
            if parent.role is Role.RETURN:
                yield from ((program.write(f"{name}(A)", node), 0.05) for name in ("max", "min"))


def _items_at(program: Program, node: Node) -> Iterator[tuple[Piece, float]]:
    if program.is_condition(node) or node.is_holder:
        return
    own = program.variables.of.get(node)
    node.allowance.spend(len(own.reads) if own else 0)
    indexed = {
        e.parent.children[0].text for e in (own.reads if own else ()) if e.parent.role is Role.INDEX
    }
    for variable, found in program.in_scope(node):
        is_own_index = (
            node.parent.role is Role.INDEX and node.parent.children[0].text == variable.name
        )
        if found.family in COLLECTIONS and found.family is not Family.SET and variable is not own:
            score = program.fit(node, found.item) * (3 if variable.name in indexed else 1)
            score *= 0.1 if is_own_index else 1
            yield from ((each, score) for each in program.say("item", variable, node))


def missing_conversions(program: Program) -> Iterator[Change]:
    for node in program.values:
        parent = node.parent
        is_passed = parent.role is Role.ARGUMENTS and parent.parent.called not in ("len", "range")
        is_whole = is_passed or is_given(node) or node.is_iterated
        if node.role in PLACES and (
            is_whole or parent.role in (Role.LIST, Role.TUPLE, Role.LAMBDA)
        ):
            is_kept = is_passed and parent.parent.called in ("append", "push", "add")
            likelihood = (0.9 if is_kept else 0.15) * (1 if program.types.of(node).name else 0.15)
            for code in program.say("copy", node):
                yield program.replace(node, code, Kind.ADDED_COPY, likelihood)
        if node.role in LITERALS or node.is_holder:
            continue
        likelihood = 0.08 if node.is_iterated or parent.role is Role.RETURN else 0.02
        if is_whole or program.family(node) is Family.TEXT:
            for code in program.say("converted", node) if node.called != "range" else ():
                yield program.replace(node, code, Kind.ADDED_PART, likelihood)
        if node.is_iterated:
            for code in program.say("iterated", node):
                yield program.replace(node, code, Kind.DIRECTION, 0.1)


def wrong_idioms(program: Program) -> Iterator[Change]:
    for idiom in program.dialect.idioms:
        for node in program.having(role_of(idiom.old, program.dialect)):
            if (pieces := match(idiom.old, node, program.dialect)) is None:
                continue
            likelihood, subject = idiom.likelihood, pieces[0]
            if idiom.of and isinstance(subject, Node):
                found = program.types.of(subject)
                is_null = any(each.role is Role.NULL for each in node.children)
                if is_null or (found.name and not found.is_among(idiom.of)):
                    continue
                likelihood *= 1 if found.name else 0.15
            for template in idiom.new.split(" | "):
                code = program.write(template, *pieces)
                if node not in program.variables.targets:
                    yield program.replace(node, code, idiom.kind, likelihood)
