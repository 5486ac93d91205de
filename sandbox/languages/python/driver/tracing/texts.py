"""A value as a short text. The work is bounded by the room, however large the value is."""

from collections.abc import Callable, Iterator
from typing import Any

from .inspecting import Kind, fields_of, is_object, kind_of, pairs_of, sequence_of
from .links import split_fields

_LARGEST_NUMBER = 10**60
_DEEPEST = 4
_VALUE_NAMES = ("val", "value", "data")


def text_of(value: Any, room: int, within: tuple[int, ...] = ()) -> str:
    """It may pass `room` by the few characters that close it. `within` are its holders' ids."""
    if type(value) is int and -_LARGEST_NUMBER < value < _LARGEST_NUMBER:
        return repr(value)
    kind = kind_of(value)
    base = kind.base
    if base is int:
        if (bits := int.bit_length(value)) > _LARGEST_NUMBER.bit_length():
            sign = "a negative" if int.__lt__(value, 0) else "an"
            return f"<{sign} integer of about {round(bits * 0.30103):,} digits>"
        return int.__repr__(value)
    if value is None or base in (bool, float, complex):
        return str(base.__repr__(value))
    if base in (str, bytes):
        start = base.__getitem__(value, slice(max(room, 8)))
        return repr(start) + ("…" if len(start) < base.__len__(value) else "")
    if id(value) in within or len(within) > _DEEPEST:
        return "…"
    return _compound(value, kind, room, (*within, id(value)))


def label_of(fields: dict[str, Any], room: int, within: tuple[int, ...] = ()) -> str:
    """Of an object, from the fields that are not links."""
    if len(fields) == 1 and (name := next(iter(fields))) in _VALUE_NAMES:
        return text_of(fields[name], room, within)

    def show(field: tuple[str, Any], left: int) -> str:
        return f"{field[0][:room]}={text_of(field[1], left, within)}"

    return _joined(iter(fields.items()), len(fields), room, show)


def _compound(value: Any, kind: Kind, room: int, within: tuple[int, ...]) -> str:
    def show(item: Any, left: int) -> str:
        return text_of(item, left, within)

    def show_pair(pair: tuple[Any, Any], left: int) -> str:
        key = show(pair[0], left)
        return f"{key}: {show(pair[1], left - len(key))}"

    base, name = kind.base, kind.name[:room]
    if base is range:
        bounds = (value.start, value.stop, value.step)[: 2 if value.step == 1 else 3]
        return f"range({', '.join(show(each, room) for each in bounds)})"
    if sequence := sequence_of(value):
        items = _joined(*sequence, room, show)
        if base is tuple:
            text = f"({items},)" if sequence[1] == 1 and kind.cls is tuple else f"({items})"
            return text if kind.cls is tuple else name + text
        return f"[{items}]" if kind.cls is list else f"{name}([{items}])"
    if base is dict:
        text = f"{{{_joined(pairs_of(value), dict.__len__(value), room, show_pair)}}}"
        return text if kind.cls is dict else f"{name}({text})"
    if base in (set, frozenset):
        items = _joined(base.__iter__(value), base.__len__(value), room, show)
        if not items:
            return f"{name}()"
        return f"{{{items}}}" if kind.cls is set else f"{name}({{{items}}})"
    if base is kind.cls:  # A view of a dictionary.
        return f"{name}([{_joined(iter(value), len(value), room, show)}])"
    if is_object(value):
        return f"{name}({label_of(split_fields(value)[0], room, within)})"
    return _of_library(value, kind, room, within) or f"<{name}>"


def _of_library(value: Any, kind: Kind, room: int, within: tuple[int, ...]) -> str:
    if kind.is_enum:
        member = fields_of(value).get("_name_")
        return f"{kind.name}.{member}"[:room] if type(member) is str else ""
    if ("fractions", "Fraction") in kind.lineage:
        parts = map(fields_of(value).get, ("_numerator", "_denominator"))
        return "/".join(text_of(each, room, within) for each in parts)
    if kind.lineage[:1] == [("decimal", "Decimal")] and not kind.dictionary:
        text = str(value)
        return text if len(text) <= room else f"{text[:room]}…"
    return ""


def _joined(items: Iterator[Any], count: int, room: int, show: Callable[[Any, int], str]) -> str:
    parts: list[str] = []
    for item in items:
        if room <= 0:
            parts.append(f"… {count - len(parts):,} more")
            break
        parts.append(text := show(item, room))
        room -= len(text) + 2
    return ", ".join(parts)
