"""Arguments that name a node of another: a tree's by its value, and a list's by its position."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

from problems.errors import InvalidInputError
from sandbox.languages.signature import FunctionSignature, Method, Parameter


def check_named_nodes(signature: FunctionSignature, arguments: Sequence[Any]) -> None:
    """Raises InvalidInputError."""
    for index in named_trees(signature):
        for value, count in Counter(x for x in arguments[index] if x is not None).most_common(1):
            if count > 1:
                raise InvalidInputError(
                    f"{signature.parameters[index].name}: two nodes hold {value}, but nodes are "
                    "named by their values, which must differ"
                )
    for index, parameter, choices in node_choices(signature, arguments):
        if arguments[index] not in choices:
            owner = parameter.node_of or parameter.cycle_of
            place = "that holds" if parameter.type == "TreeNode" else "at position"
            raise InvalidInputError(
                f"{parameter.name}: {owner} has no node {place} {arguments[index]}"
                + ("; give -1 for no cycle" if parameter.cycle_of else "")
            )


def named_trees(signature: Method) -> list[int]:
    """The positions of the trees whose nodes an argument or the answer names."""
    owners = {each.node_of for each in signature.parameters}
    if isinstance(signature, FunctionSignature):
        owners.add(signature.node_of)
    parameters = enumerate(signature.parameters)
    return [index for index, x in parameters if x.name in owners and x.type == "TreeNode"]


def node_choices(
    signature: Method, arguments: Sequence[Any]
) -> Iterator[tuple[int, Parameter, Sequence[int]]]:
    """Each argument that names a node, with the values that it may have."""
    named = {each.name: value for each, value in zip(signature.parameters, arguments, strict=True)}
    for index, each in enumerate(signature.parameters):
        if each.cycle_of:
            yield index, each, range(-1, len(named[each.cycle_of]))
        elif each.node_of and each.type == "TreeNode":
            yield index, each, [value for value in named[each.node_of] if value is not None]
        elif each.node_of:
            yield index, each, range(len(named[each.node_of]))
