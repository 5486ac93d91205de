"""Tells the fields of an object that lead to other objects from those that hold its value."""

from itertools import islice
from typing import Any

from .inspecting import fields_of, is_data, is_object, kind_of, pairs_of

# In place of an index, where the field itself holds the object.
DIRECT = object()
# These are links even while they are empty.
_LINK_NAMES = {
    *("next", "nxt", "prev", "left", "right", "parent", "random"),
    *("child", "children", "neighbors", "neighbours"),
}
_MOST_LINKS = 64


def split_fields(value: Any) -> tuple[dict[str, Any], list[tuple[str, Any, Any]] | None]:
    """The plain fields; and each link's field, index and target, or None if it is not a node."""
    plain, links, is_node = {}, [], False
    for name, field in fields_of(value).items():
        targets = _targets(field)
        base = kind_of(field).base
        if targets or (name in _LINK_NAMES and (field is None or base in (list, dict))):
            links += [(name, *each) for each in targets]
            is_node = True
        elif is_data(field):
            plain[name] = field
    return plain, links if is_node else None


def _targets(field: Any) -> list[tuple[Any, Any]]:
    if field is None or type(field) is int:
        return []
    if is_object(field):
        return [(DIRECT, field)]
    base = kind_of(field).base
    if base is dict:
        pairs = pairs_of(field)
    elif base in (list, tuple):
        pairs = enumerate(base.__iter__(field))
    else:
        return []
    return [pair for pair in islice(pairs, _MOST_LINKS) if is_object(pair[1])]
