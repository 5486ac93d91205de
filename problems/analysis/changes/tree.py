"""A syntax tree that has the same shape in every language."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import Enum, auto

from problems.analysis.changes.allowance import Allowance


class Role(Enum):
    NAME = auto()
    SELF = auto()
    NUMBER = auto()
    TEXT = auto()
    TRUTH = auto()
    NULL = auto()
    BINARY = auto()
    UNARY = auto()
    CHOICE = auto()
    BRACKETS = auto()
    CAST = auto()
    # A call's children are what is called, and its arguments. A member's are an object and a label.
    CALL = auto()
    MEMBER = auto()
    INDEX = auto()
    NEW = auto()
    LIST = auto()
    TUPLE = auto()
    MAPPING = auto()
    COMPREHENSION = auto()
    LAMBDA = auto()
    ASSIGNMENT = auto()
    STEP = auto()

    EXPRESSION_STATEMENT = auto()
    DECLARATION = auto()
    RETURN = auto()
    BREAK = auto()
    CONTINUE = auto()
    IF = auto()
    WHILE = auto()
    FOR = auto()
    FOR_EACH = auto()
    FUNCTION = auto()
    CLASS = auto()
    BLOCK = auto()

    LABEL = auto()
    ARGUMENTS = auto()
    NAMED_ARGUMENT = auto()
    PARAMETERS = auto()
    DECLARATOR = auto()
    PATTERN = auto()
    SLICE = auto()
    SIZE = auto()
    FOR_CLAUSE = auto()
    FILTER = auto()
    OUTER_NAMES = auto()
    # Its only child takes its place in the tree.
    WRAPPER = auto()
    # No change to it, or within it, can change an answer.
    INERT = auto()
    OTHER = auto()


_CHARACTERS_A_LOOK = 50
LITERALS = frozenset({Role.NUMBER, Role.TEXT, Role.TRUTH, Role.NULL})
PLACES = frozenset({Role.NAME, Role.MEMBER, Role.INDEX})
VALUES = frozenset(
    {Role.BINARY, Role.UNARY, Role.CHOICE, Role.BRACKETS, Role.CAST, Role.CALL, Role.NEW}
    | {Role.LIST, Role.TUPLE, Role.MAPPING, Role.COMPREHENSION, *LITERALS, *PLACES}
)
JUMPS = frozenset({Role.RETURN, Role.BREAK, Role.CONTINUE})
LOOPS = frozenset({Role.WHILE, Role.FOR, Role.FOR_EACH})
FUNCTIONS = frozenset({Role.FUNCTION, Role.LAMBDA})
STATEMENTS = frozenset({Role.EXPRESSION_STATEMENT, Role.DECLARATION, Role.IF, *JUMPS, *LOOPS})


@dataclass(frozen=True, slots=True)
class Token:
    text: str
    start: int
    end: int


@dataclass(eq=False, slots=True)
class Node:
    """`part` is what it is to its parent, as "body". `tokens` are its own keywords and signs."""

    role: Role
    syntax: str
    part: str
    start: int
    end: int
    line: int
    source: str = field(repr=False)
    allowance: Allowance = field(repr=False)
    children: list["Node"] = field(default_factory=list, repr=False)
    tokens: list[Token] = field(default_factory=list, repr=False)
    # The root is its own parent.
    parent: "Node" = field(init=False, repr=False)

    def __post_init__(self) -> None:
        self.parent = self

    @property
    def text(self) -> str:
        self.allowance.spend(1 + (self.end - self.start) // _CHARACTERS_A_LOOK)
        return self.source[self.start : self.end]

    @property
    def operator(self) -> str:
        has_one = self.role in (Role.BINARY, Role.UNARY, Role.ASSIGNMENT, Role.STEP)
        return self.tokens[-1].text if has_one and self.tokens else ""

    @property
    def is_first(self) -> bool:
        return self.parent.children[0] is self

    @property
    def is_iterated(self) -> bool:
        return self.part == "right" and self.parent.role in (Role.FOR_EACH, Role.FOR_CLAUSE)

    @property
    def arguments(self) -> list["Node"]:
        return next((each.children for each in self.children if each.role is Role.ARGUMENTS), [])

    @property
    def name(self) -> str:
        """A function's own name, or that of the variable that it is made for."""
        label = self.child("name") or (self.part == "value" and self.parent.child("name"))
        return label.text if label else ""

    @property
    def is_holder(self) -> bool:
        """Whether an item or a member is taken from it."""
        return self.parent.role in (Role.MEMBER, Role.INDEX) and self.is_first

    @property
    def called(self) -> str:
        """The name of the function or method, if this is a call."""
        if self.role is not Role.CALL:
            return ""
        callee = self.children[0]
        return (callee.children[-1] if callee.role is Role.MEMBER else callee).text

    @property
    def receiver(self) -> "Node | None":
        """The object, if this is a call of a method."""
        is_method = self.role is Role.CALL and self.children[0].role is Role.MEMBER
        return self.children[0].children[0] if is_method else None

    @property
    def index(self) -> "Node | None":
        """The position, if this takes an item by one."""
        if self.role is Role.INDEX:
            return self.children[-1] if self.children[-1].role is not Role.SLICE else None
        return self.arguments[0] if self.called in ("charAt", "get") and self.arguments else None

    @property
    def statements(self) -> list["Node"]:
        """Those of a body, be it a block or one statement without braces."""
        return self.children if self.role is Role.BLOCK else [self]

    @property
    def action(self) -> "Node":
        """The call or assignment that a statement consists of, or else the node itself."""
        is_plain = self.role is Role.EXPRESSION_STATEMENT and len(self.children) == 1
        return self.children[0] if is_plain else self

    def child(self, part: str) -> "Node | None":
        return next((each for each in self.children if each.part == part), None)

    def holds(self, other: "Node") -> bool:
        self.allowance.spend()
        return self.start <= other.start and other.end <= self.end

    def ancestors(self) -> Iterator["Node"]:
        node = self
        while node.parent is not node:
            self.allowance.spend()
            node = node.parent
            yield node

    def enclosing(self, roles: frozenset[Role]) -> "Node | None":
        """The nearest that has one of these roles, within its own function."""
        found = next((e for e in self.ancestors() if e.role in roles or e.role in FUNCTIONS), None)
        return found if found and found.role in roles else None

    def walk(self) -> Iterator["Node"]:
        """Itself and all within it that is not inert, in the order of the source."""
        waiting = [self]
        while waiting:
            if (node := waiting.pop()).role is not Role.INERT:
                self.allowance.spend()
                yield node
                waiting += reversed(node.children)
