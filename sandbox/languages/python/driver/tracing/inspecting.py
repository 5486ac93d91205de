"""Looks into values without running any of the solution's code, or using up an iterator.

So nothing here calls `isinstance`, `getattr`, `len`, `iter`, `hash` or `repr` on a value of unknown
class. Only the methods of built-in classes are used, whatever a subclass puts in their place.
"""

from array import array
from collections import OrderedDict, deque
from collections.abc import Iterator
from itertools import chain, islice
from types import GetSetDescriptorType, MemberDescriptorType, ModuleType
from typing import Any

from ..nodes import PROVIDED_NODES

_VIEWS: tuple[type, ...] = (type({}.keys()), type({}.values()), type({}.items()))
_BASES = (
    *(type(None), bool, int, float, complex, str, bytes, range),
    *(list, tuple, deque, array, bytearray, set, frozenset, dict, *_VIEWS),
)
_SEQUENCES = (list, tuple, deque, array, bytearray)
_MOST_FIELDS = 40
_MOST_ORDERED = 1000
# The field in which a library's class keeps its items.
_HOLDERS = {
    ("queue", "Queue"): "queue",
    ("sortedcontainers.sortedset", "SortedSet"): "_list",
}


def _of_class(cls: type, name: str) -> Any:
    """Passes over whatever a metaclass defines."""
    return vars(type)[name].__get__(cls)


class Kind:
    """What is known of a class. `base` is the built-in class that it extends, if any is shown."""

    def __init__(self, cls: type) -> None:
        self.cls = cls
        self.name: str = _of_class(cls, "__name__")
        self.base: Any = next((each for each in _BASES if issubclass(cls, each)), None)
        members = [_of_class(each, "__dict__") for each in _of_class(cls, "__mro__")]
        modules = [each.get("__module__") for each in members]
        self.lineage = [
            (module, _of_class(each, "__name__"))
            for module, each in zip(modules, _of_class(cls, "__mro__"), strict=True)
            if type(module) is str
        ]
        is_provided = any(cls is each for each in PROVIDED_NODES.values())
        is_defined = type(modules[0]) is str and modules[0] in ("solution", "__main__")
        is_own = is_provided or is_defined
        self.holder = next((_HOLDERS[each] for each in self.lineage if each in _HOLDERS), None)
        self.is_sorted_list = ("sortedcontainers.sortedlist", "SortedList") in self.lineage
        self.is_enum = ("enum", "Enum") in self.lineage
        is_shown_otherwise = self.base or self.holder or self.is_sorted_list or self.is_enum
        self.has_fields = is_own and not is_shown_otherwise
        # Functions, classes and modules are no part of a program's state.
        is_callable = any("__call__" in each for each in members)
        self.is_data = not issubclass(cls, type | ModuleType) and (is_own or not is_callable)
        self.dictionary = next(
            (x["__dict__"] for x in members if type(x.get("__dict__")) is GetSetDescriptorType),
            None,
        )
        self.slots = [
            (name, member)
            for each in reversed(members)
            if "__slots__" in each
            for name, member in each.items()
            if type(member) is MemberDescriptorType
        ]


_kinds: dict[int, Kind] = {}


def kind_of(value: object) -> Kind:
    cls = type(value)
    if (kind := _kinds.get(id(cls))) is None:
        kind = _kinds[id(cls)] = Kind(cls)
    return kind


def is_object(value: object) -> bool:
    """Whether it is an instance of a node class or of one of the solution's, shown by fields."""
    return kind_of(value).has_fields


def is_data(value: object) -> bool:
    return kind_of(value).is_data


def fields_of(value: object) -> dict[str, Any]:
    kind, fields = kind_of(value), {}
    for name, slot in kind.slots:
        try:  # noqa: SIM105 It runs for every node of every step.
            fields[name] = slot.__get__(value)
        except AttributeError:
            pass
    if kind.dictionary:
        pairs = islice(dict.items(kind.dictionary.__get__(value)), _MOST_FIELDS)
        fields.update((name, field) for name, field in pairs if type(name) is str)
    return fields


def sequence_of(value: Any) -> tuple[Iterator[Any], int] | None:
    """The items and their count, if it keeps them in an order."""
    kind = kind_of(value)
    if kind.base in _SEQUENCES:
        return kind.base.__iter__(value), kind.base.__len__(value)
    if kind.is_sorted_list:
        parts = fields_of(value).get("_lists")
        if type(parts) is list and all(type(each) is list for each in parts):
            return chain.from_iterable(parts), sum(map(len, parts))
    if kind.holder and not kind_of(held := fields_of(value).get(kind.holder)).holder:
        return sequence_of(held)
    return None


def pairs_of(mapping: Any) -> Iterator[tuple[Any, Any]]:
    """To follow an order of its own means to look keys up, which only plain keys do by no code."""
    kind, pairs = kind_of(mapping), dict.items(mapping)
    if kind.cls is dict or len(pairs) > _MOST_ORDERED:
        return iter(pairs)
    keys: Iterator[Any] | None = None
    if issubclass(kind.cls, OrderedDict) and all(map(_is_plain, dict.keys(mapping))):
        keys = OrderedDict.__iter__(mapping)
    elif ("sortedcontainers.sorteddict", "SortedDict") in kind.lineage:
        keys = (sequence_of(fields_of(mapping).get("_list")) or (None, 0))[0]
    if keys is None:
        return iter(pairs)
    by_identity = {id(pair[0]): pair for pair in pairs}
    return (by_identity[id(key)] for key in keys if id(key) in by_identity)


def _is_plain(key: Any, levels: int = 2) -> bool:
    if type(key) is tuple:
        return levels > 0 and len(key) < 10 and all(_is_plain(x, levels - 1) for x in key)
    return type(key) is int or type(key) is str or type(key) is float or key is None
