"""Finds a program's variables, where each can be seen, and where it is read and written."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field

from problems.analysis.changes.languages.dialect import Dialect
from problems.analysis.changes.tree import FUNCTIONS, LOOPS, Node, Role

_SCOPES_BY_ASSIGNMENT = frozenset({*FUNCTIONS, Role.CLASS, Role.COMPREHENSION})
_SCOPES_BY_DECLARATION = frozenset({*FUNCTIONS, *LOOPS, Role.CLASS, Role.BLOCK})


@dataclass(frozen=True)
class Binding:
    """`target` gets `value`, or each of its items. `declared` is the type that is written."""

    site: Node
    target: Node
    value: Node | None
    declared: Node | None = None

    @property
    def is_iteration(self) -> bool:
        return self.site.role in (Role.FOR_EACH, Role.FOR_CLAUSE)


@dataclass(eq=False)
class Variable:
    """A field of the program's own object is one too, with a name such as "self.size"."""

    name: str
    scope: Node
    origin: Binding
    reads: list[Node] = field(default_factory=list)
    writes: list[Node] = field(default_factory=list)
    values: list[Node] = field(default_factory=list)

    @property
    def is_parameter(self) -> bool:
        site = self.origin.site
        return site.parent.role is Role.PARAMETERS or site.part.startswith("parameter")

    @property
    def is_counter(self) -> bool:
        """Whether a loop's head makes it."""
        return self.scope.role is Role.FOR or self.origin.is_iteration

    @property
    def is_constant(self) -> bool:
        site = self.origin.site
        owner = site.parent if site.role is Role.DECLARATOR else site
        is_final = "final" in owner.children[0].text.split() if owner.children else False
        return is_final or any(token.text == "const" for token in owner.tokens)

    def is_visible(self, place: Node, position: int) -> bool:
        if not self.scope.holds(place):
            return False
        if "." in self.name or self.scope.role in (Role.CLASS, Role.COMPREHENSION):
            return True
        ready = self.origin.value or self.origin.target
        if ready.end <= position:
            return True
        function = place.enclosing(FUNCTIONS)
        return bool(function and self.scope.holds(function) and not function.holds(ready))


class Variables:
    def __init__(self, nodes: list[Node], dialect: Dialect) -> None:
        self._dialect = dialect
        self._by_scope: dict[Node, dict[str, Variable]] = defaultdict(dict)
        self.bindings = [each for node in nodes if (each := _binding_at(node))]
        self.targets = {place for each in self.bindings for place in places_in(each.target)}
        self.all: list[Variable] = []
        self.of: dict[Node, Variable] = {}
        outer = [name for node in nodes if node.role is Role.OUTER_NAMES for name in node.children]
        self._shared = {(name.enclosing(FUNCTIONS), name.text) for name in outer}
        for binding in self.bindings:
            for place in places_in(binding.target):
                self._declare(binding, place)
        for node in nodes:
            is_name = node.role is Role.NAME and node.parent.role is not Role.OUTER_NAMES
            if (is_name or _is_own_field(node)) and (variable := self._find(node)):
                self.of[node] = variable
                (variable.writes if node in self.targets else variable.reads).append(node)
        for binding in self.bindings:
            for place, value in paired(binding.target, binding.value):
                if place in self.of and not binding.is_iteration:
                    self.of[place].values.append(value)

    def visible(self, place: Node, position: int | None = None) -> list[Variable]:
        """At its start, or at `position`. The innermost and latest come first."""
        found: dict[str, Variable] = {}
        for scope in [place, *place.ancestors()]:
            for each in reversed(self._by_scope.get(scope, {}).values()):
                if each.is_visible(place, place.start if position is None else position):
                    found.setdefault(each.name, each)
        return list(found.values())

    def within(self, node: Node) -> list[Variable]:
        return list(dict.fromkeys(self.of[each] for each in node.walk() if each in self.of))

    def can_move(self, node: Node, place: Node, position: int | None = None) -> bool:
        """Whether the variables that it takes from outside itself can be seen there."""
        return all(
            each.is_visible(place, place.start if position is None else position)
            for each in self.within(node)
            if not node.holds(each.origin.target)
        )

    def _declare(self, binding: Binding, place: Node) -> None:
        site, has_braces = binding.site, self._dialect.has_braces
        ancestors = list(place.ancestors())
        if _is_own_field(place):
            if self._dialect.is_typed:
                return
            roles = frozenset({Role.CLASS})
        elif place.role is not Role.NAME:
            return
        elif site.role in (Role.ASSIGNMENT, Role.STEP):
            if has_braces or (place.enclosing(FUNCTIONS), place.text) in self._shared:
                return
            roles = _SCOPES_BY_ASSIGNMENT
        else:
            is_hoisted = not has_braces or site.parent.text.startswith("var ")
            is_hoisted &= not self._dialect.is_typed
            roles = _SCOPES_BY_ASSIGNMENT if is_hoisted else _SCOPES_BY_DECLARATION
        scope = next((each for each in ancestors if each.role in roles), ancestors[-1])
        name = place.text
        if scope.role is Role.CLASS and not has_braces and place.role is Role.NAME:
            name = f"{self._dialect.own_object}.{name}"
        if name not in self._by_scope[scope]:
            self._by_scope[scope][name] = Variable(name, scope, binding)
            self.all.append(self._by_scope[scope][name])

    def _find(self, node: Node) -> Variable | None:
        name, scopes = node.text, list(node.ancestors())
        if node.role is Role.MEMBER and self._dialect.is_typed:
            name, scopes = node.children[-1].text, [e for e in scopes if e.role is Role.CLASS]
        found = (self._by_scope.get(scope, {}).get(name) for scope in scopes)
        return next(filter(None, found), None)


def places_in(target: Node) -> Iterator[Node]:
    if target.role is Role.PATTERN:
        for child in target.children:
            yield from places_in(child)
    else:
        yield target


def paired(target: Node, value: Node | None) -> Iterator[tuple[Node, Node]]:
    """Each place with its own value, as in `a, b = 0, 1`."""
    if value and target.role is not Role.PATTERN:
        yield target, value
    elif value and value.role in (Role.TUPLE, Role.LIST):
        yield from zip(target.children, value.children, strict=False)


def _is_own_field(node: Node) -> bool:
    return node.role is Role.MEMBER and node.children[0].role is Role.SELF


def _binding_at(node: Node) -> Binding | None:
    match node.role:
        case Role.DECLARATOR:
            target = next(each for each in node.children if each.role is not Role.INERT)
            declared = node.child("type") or node.parent.child("type")
            return Binding(node, target, node.child("value") or node.child("right"), declared)
        case Role.NAME | Role.PATTERN if (
            node.parent.role is Role.PARAMETERS or node.part.startswith("parameter")
        ):
            return Binding(node, node, None)
        case Role.FOR_EACH | Role.FOR_CLAUSE if left := node.child("left"):
            return Binding(node, left, node.child("right"), node.child("type"))
        case Role.ASSIGNMENT:
            value = node.child("right") or node.child("value")
            return Binding(node, node.children[0], value, node.child("type"))
        case Role.STEP:
            return Binding(node, node.children[0], None)
    return None
