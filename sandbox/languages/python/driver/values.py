"""Between the judge's JSON and Python's values."""

import json
from collections.abc import Iterable
from typing import Any

from .errors import BadValueError
from .nodes import PROVIDED_NODES, build_nodes, flatten_nodes


def _element_of(type_name: str) -> str:
    return type_name[:-2] if type_name.endswith("[]") else type_name[5:-1]


def decode_arguments(
    case_input: bytes, parameters: list[dict[str, str]], names: dict[str, Any]
) -> list[Any]:
    """Nodes are built from `names`, so a solution that defines its own gets its own."""
    return [
        _build(json.loads(line), parameter["type"], names)
        for line, parameter in zip(case_input.decode().splitlines(), parameters, strict=True)
    ]


def _build(value: Any, type_name: str, names: dict[str, Any]) -> Any:
    if type_name in PROVIDED_NODES:
        return build_nodes(value, type_name, names.get(type_name))
    if "Node" in type_name:
        return [_build(each, _element_of(type_name), names) for each in value]
    return value


def _flatten(value: Any, type_name: str) -> Any:
    if type_name in PROVIDED_NODES:
        return flatten_nodes(value, type_name)
    if type_name == "bool":
        return bool(value) if type(value) is int and value in (0, 1) else value
    needs_work = "Node" in type_name or "bool" in type_name
    if needs_work and isinstance(value, Iterable) and not isinstance(value, str | dict):
        element = _element_of(type_name)
        if element == "bool":
            value = list(value)
            if int not in map(type, value):  # The common case, at C's speed.
                return value
        return [_flatten(each, element) for each in value]
    return value


def _as_list(value: Any) -> list[Any]:
    if isinstance(value, Iterable) and not isinstance(value, bytes):
        return list(value)
    raise BadValueError(f"The answer holds a {type(value).__name__}, which cannot be judged.")


_encoder = json.JSONEncoder(separators=(",", ":"), default=_as_list)


def encode(value: Any, type_name: str) -> str:
    return _encoder.encode(_flatten(value, type_name))
