"""Merges a posted form with what another admin has saved since it was opened, field by field.

The form carries a stamp of each value that it started from.
"""

import difflib
import json
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from django import forms

from problems.store.stamps import stamp

Values = dict[str, str | bool]


@dataclass(frozen=True)
class Clash:
    """`diff` leads from the other admin's value to this one's."""

    label: str
    diff: str


@dataclass
class Merge:
    """`changed` names the fields that this admin has changed."""

    data: dict[str, Any] = field(default_factory=dict)
    changed: list[str] = field(default_factory=list)
    clashes: list[Clash] = field(default_factory=list)


def stamps(values: Values) -> str:
    return json.dumps({name: _stamp(value) for name, value in values.items()})


def changed_since(base: str, stored: Values) -> list[str]:
    """The values that are no longer those of which `base` holds the stamps."""
    opened = _read_stamps(base)
    return [name for name in stored if name in opened and opened[name] != _stamp(stored[name])]


def merge(form: forms.Form, posted: Mapping[str, Any], base: str, stored: Values) -> Merge:
    """Where both have changed a field, the posted value is kept, and there is a clash."""
    opened, merged = _read_stamps(base), Merge()
    for name, each in form.fields.items():
        mine = merged.data[name] = each.widget.value_from_datadict(posted, {}, name)
        if name not in stored:
            continue
        theirs = stored[name]
        start = opened.get(name, _stamp(theirs))
        if _stamp(mine) in (start, _stamp(theirs)):
            merged.data[name] = theirs
            continue
        merged.changed.append(name)
        if _stamp(theirs) != start:
            diff = _diff(_readable(each, theirs), _readable(each, mine))
            merged.clashes.append(Clash(str(form[name].label), diff))
    return merged


def edits_without_a_field(form: forms.Form, posted: Mapping[str, Any], base: str) -> list[Clash]:
    """What was typed into fields that another admin's change has taken out of the form."""
    return [
        Clash(f"{name}, which this form no longer has: copy what you need", _diff("", posted[name]))
        for name, start in _read_stamps(base).items()
        if name not in form.fields and name in posted and _stamp(posted[name]) != start
    ]


def _read_stamps(base: str) -> dict[str, str]:
    with suppress(ValueError, TypeError, RecursionError):
        return dict(json.loads(base))
    return {}


def _readable(field: forms.Field, value: Any) -> object:
    if hasattr(field, "as_prose"):
        return field.as_prose(value)
    if isinstance(field, forms.ChoiceField):
        return dict(field.widget.choices).get(value, value)
    return value


def _lines(value: object) -> list[str]:
    return str(value or "").replace("\r\n", "\n").replace("\r", "\n").split("\n")


def _stamp(value: object) -> str:
    return stamp(_lines(value))


def _diff(theirs: object, mine: object) -> str:
    return "\n".join(difflib.unified_diff(_lines(theirs), _lines(mine), lineterm=""))
