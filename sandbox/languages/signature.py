"""How a solution is called, as a function or as a class: all that a language needs to know.

Each class has the shape of its part of practice.yaml, and raises ValueError if it is malformed.
"""

import re
from dataclasses import asdict, dataclass
from functools import cache
from typing import Any

SCALARS = ("int", "long", "double", "bool", "char", "string")
# A solution knows both as `Node`, and answers with a copy.
COPIED_NODES = ("GraphNode", "RandomListNode")
NODES = ("ListNode", "TreeNode", *COPIED_NODES)
VOID = "void"
# In characters, which bounds the nesting.
LONGEST_TYPE = 60

_IDENTIFIER = re.compile(r"[A-Za-z][A-Za-z0-9_]*")


@dataclass(frozen=True)
class ValueType:
    """`kind` is a scalar, a node, or `array` or `list`, which have an `element`."""

    kind: str
    element: "ValueType | None" = None

    @property
    def innermost(self) -> str:
        return self.element.innermost if self.element else self.kind


@cache
def parse_type(text: str) -> ValueType:
    text = text.strip()
    if text not in COPIED_NODES and (node := re.search("|".join(COPIED_NODES), text)):
        raise ValueError(f"a {node[0]} stands alone: there is no array or list of them")
    if text.endswith("[]"):
        return ValueType("array", parse_type(text[:-2]))
    if text.startswith("List<") and text.endswith(">"):
        return ValueType("list", parse_type(text[5:-1]))
    if text in SCALARS + NODES:
        return ValueType(text)
    raise ValueError(f"unknown type {text!r}; use {', '.join(SCALARS + NODES)}, T[] or List<T>")


def class_of(node: str) -> str:
    """The name by which a solution knows a node type."""
    return "Node" if node in COPIED_NODES else node


def _check_name(name: str) -> None:
    if not _IDENTIFIER.fullmatch(name):
        raise ValueError(f"{name!r} is not a name: use letters, digits and _, a letter first")


@dataclass(frozen=True)
class Parameter:
    name: str
    type: str
    # It is one of the nodes of this earlier parameter. A case names a tree's node by its value,
    # and a list's by its position from 0.
    node_of: str = ""
    # It is not passed. It is the position to which this earlier list's last node links, or -1.
    cycle_of: str = ""

    def __post_init__(self) -> None:
        _check_name(self.name)
        parse_type(self.type)

    @property
    def value_type(self) -> ValueType:
        return parse_type(self.type)

    @property
    def case_type(self) -> str:
        """That of its value in a case."""
        return "int" if self.node_of else self.type


@dataclass(frozen=True)
class Method:
    name: str
    parameters: tuple[Parameter, ...]
    returns: str
    # The name by which cases call it, where a language has had to escape `name`.
    listed_as: str = ""

    def __post_init__(self) -> None:
        _check_name(self.name)
        if self.returns != VOID:
            parse_type(self.returns)
        if len({each.name for each in self.parameters}) != len(self.parameters):
            raise ValueError(f"two parameters of {self.name} have the same name")

    @property
    def return_type(self) -> ValueType:
        return ValueType(VOID) if self.returns == VOID else parse_type(self.returns)

    @property
    def passed(self) -> tuple[Parameter, ...]:
        return tuple(each for each in self.parameters if not each.cycle_of)

    @property
    def changeable(self) -> dict[str, Parameter]:
        """The parameters in which a caller would see a change."""
        fixed = (*SCALARS, *COPIED_NODES)
        return {each.name: each for each in self.parameters if each.case_type not in fixed}

    @property
    def nodes(self) -> list[str]:
        """The node types that a solution meets."""
        types = [self.return_type, *(parameter.value_type for parameter in self.parameters)]
        return [node for node in NODES if any(each.innermost == node for each in types)]


@dataclass(frozen=True)
class FunctionSignature(Method):
    # The answer is this parameter as the function leaves it: as many items as it returns, if it
    # returns an int.
    result: str = ""
    # It returns one of the nodes of this parameter, or none.
    node_of: str = ""

    def __post_init__(self) -> None:
        super().__post_init__()
        if set(COPIED_NODES) <= set(self.nodes):
            raise ValueError(f"{' and '.join(COPIED_NODES)} are both named Node: use one of them")
        for index, each in enumerate(self.parameters):
            earlier = self.parameters[:index]
            _check_node_of(each.name, each.type, each.node_of, earlier)
            lists = [x.name for x in earlier if x.case_type == "ListNode"]
            is_taken = each.cycle_of in (x.cycle_of for x in earlier)
            if each.cycle_of and (each.type != "int" or each.cycle_of not in lists or is_taken):
                raise ValueError(
                    f"{each.name}: cycle_of is for one int, and names a ListNode before it"
                )
        _check_node_of(self.name, self.returns, self.node_of, self.parameters)
        self._check_result()

    @property
    def task(self) -> str:
        """What the types do not say, for a comment in the starter code."""
        if not self.result:
            return f"Return one of the nodes of {self.node_of}." if self.node_of else ""
        length = "" if self.returns == VOID else ", and return how many of its first items count"
        return f"Change {self.result} in place{length}."

    def _check_result(self) -> None:
        if not self.result:
            if self.returns == VOID:
                raise ValueError(f"{self.name} returns void: name the parameter that is its result")
        elif self.result not in self.changeable:
            raise ValueError(
                f"result: {self.result} is not a parameter that can be changed in place: "
                "an array, a list, a ListNode or a TreeNode"
            )
        elif self.returns != VOID and not (
            self.returns == "int" and self.changeable[self.result].value_type.element
        ):
            raise ValueError(
                f"result: {self.name} must return void, or an int that is the new length of a list"
            )


def _check_node_of(name: str, type_name: str, owner: str, among: tuple[Parameter, ...]) -> None:
    owners = [each.name for each in among if each.case_type == type_name]
    if owner and not (type_name in ("ListNode", "TreeNode") and owner in owners):
        raise ValueError(
            f"{name}: node_of is for a ListNode or a TreeNode, and names an earlier parameter of "
            "that type"
        )


@dataclass(frozen=True)
class ClassSignature:
    """A case makes one object, and then calls its methods."""

    # Named as the class is, and returning void.
    constructor: Method
    methods: tuple[Method, ...]

    def __post_init__(self) -> None:
        if not self.methods:
            raise ValueError(f"{self.name} needs a method")
        if self.name in (*SCALARS, *NODES):
            raise ValueError(f"{self.name} is the name of a type")
        if len({each.name for each in self.callables}) != len(self.callables):
            raise ValueError(f"{self.name} and each of its methods need a name of their own")
        if copied := set(self.nodes) & set(COPIED_NODES):
            raise ValueError(f"{min(copied)} is for functions, not for a class")
        if any(x.node_of or x.cycle_of for each in self.callables for x in each.parameters):
            raise ValueError("node_of and cycle_of are for functions, not for a class")

    @property
    def name(self) -> str:
        return self.constructor.name

    @property
    def callables(self) -> tuple[Method, ...]:
        return self.constructor, *self.methods

    @property
    def nodes(self) -> list[str]:
        return [node for node in NODES if any(node in each.nodes for each in self.callables)]


# Where there is none, a program reads standard input.
Signature = FunctionSignature | ClassSignature


def as_keys(signature: Signature | None) -> dict[str, Any] | None:
    """As practice.yaml and the database hold it. A key that is not set is left out."""
    if signature is None:
        return None
    keys = asdict(signature, dict_factory=lambda pairs: {k: v for k, v in pairs if v != ""})
    if constructor := keys.get("constructor"):
        return {"class": signature.name, **keys, "constructor": constructor["parameters"]}
    return keys


def from_keys(keys: dict[str, Any] | None) -> Signature | None:
    def built(keys: dict[str, Any]) -> dict[str, Any]:
        return keys | {"parameters": tuple(Parameter(**each) for each in keys["parameters"])}

    if keys is None:
        return None
    if "class" not in keys:
        return FunctionSignature(**built(keys))
    constructor = {"name": keys["class"], "parameters": keys["constructor"], "returns": VOID}
    methods = tuple(Method(**built(each)) for each in keys["methods"])
    return ClassSignature(Method(**built(constructor)), methods)
