"""A list of calls: held to its class's signature, and written as people read it."""

from itertools import chain
from typing import Any

from problems.errors import InvalidInputError
from problems.styles.declarations import declare_method
from problems.styles.layout import as_json
from problems.styles.values import are_ints, conform
from sandbox.languages.signature import ClassSignature, Method
from sandbox.text import printable

QUOTED_CHARACTERS = 80


def conform_calls(signature: ClassSignature, parts: list[Any]) -> list[Any]:
    """The names and their arguments, as they are stored."""
    names, arguments = parts
    first, others = signature.name, [each.name for each in signature.methods]
    if not isinstance(names, list) or not isinstance(arguments, list):
        raise InvalidInputError("give a list of names, and then a list of their arguments")
    if names[:1] != [first]:
        raise InvalidInputError(f"the first call must be {first}, which makes the object")
    if len(names) != len(arguments):
        raise InvalidInputError(
            f"there are {len(names):,} calls, but {len(arguments):,} lists of arguments"
        )
    if _are_plain_integers(signature, names, arguments):
        return parts
    methods, whole = {each.name: each for each in signature.callables}, []
    for number, (name, given) in enumerate(zip(names, arguments, strict=True), 1):
        if number > 1 and name not in others:
            raise InvalidInputError(
                f"call {number}: {quoted(name)} is not a method; use {', '.join(others)}"
            )
        whole.append(_conform_arguments(methods[name], given, number))
    return [names, whole]


def _are_plain_integers(signature: ClassSignature, names: list[Any], arguments: list[Any]) -> bool:
    """The common case, at C's speed: right calls whose arguments are ints already."""
    counts = {
        method.name: len(method.parameters)
        for method in signature.callables
        if all(each.type == "int" for each in method.parameters)
    }
    return (
        set(map(type, names)) == {str}
        and set(map(type, arguments)) == {list}
        and names.count(signature.name) == 1
        and list(map(counts.get, names)) == list(map(len, arguments))
        and are_ints(list(chain.from_iterable(arguments)))
    )


def _conform_arguments(method: Method, given: object, number: int) -> list[object]:
    if not isinstance(given, list | tuple) or len(given) != len(method.parameters):
        raise InvalidInputError(
            f"call {number}: {quoted(given)} is not a list of the arguments of "
            f"{declare_method(method)}"
        )
    values: list[object] = []
    try:
        for value, parameter in zip(given, method.parameters, strict=True):
            values.append(conform(value, parameter.value_type))
    except InvalidInputError as error:
        name = method.parameters[len(values)].name
        raise InvalidInputError(f"call {number}, {method.name}: {name}: {error}") from None
    return values


def write_call(name: str, arguments: list[object]) -> str:
    return f"{name}({', '.join(map(as_json, arguments))})"


def quoted(value: object) -> str:
    return printable(as_json(value), QUOTED_CHARACTERS)
