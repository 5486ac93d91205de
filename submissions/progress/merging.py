"""Joins two edits of one text line by line, so that what either added is there once."""

from collections import defaultdict
from dataclasses import dataclass
from difflib import SequenceMatcher

# The matcher is worse than linear. A longer stretch between two changes counts as rewritten.
_MOST_COMPARED_LINES = 500


@dataclass(frozen=True)
class _Edit:
    """Lines are known by their place in the base. `added` ones go before that place."""

    kept: set[int]
    added: dict[int, list[str]]


def merge(first: str, second: str, base: str | None) -> str:
    """Where both changed one line, both are kept. With no base, nothing counts as deleted."""
    first_lines, second_lines = _lines(first), _lines(second)
    if base is None:
        shared = sorted(_edit(first_lines, second_lines).kept)
        base_lines = [first_lines[place] for place in shared]
    else:
        base_lines = _lines(base)
    one, other = _edit(base_lines, first_lines), _edit(base_lines, second_lines)
    merged = []
    for place in range(len(base_lines) + 1):
        merged += _both(one.added[place], other.added[place])
        if place in one.kept and place in other.kept:
            merged.append(base_lines[place])
    return "\n".join(merged)


def _lines(text: str) -> list[str]:
    return text.split("\n") if text else []


def _same_at_start(first: list[str], second: list[str]) -> int:
    pairs = enumerate(zip(first, second, strict=False))
    return next((place for place, (a, b) in pairs if a != b), min(len(first), len(second)))


def _edit(base: list[str], edited: list[str]) -> _Edit:
    head = _same_at_start(base, edited)
    tail = _same_at_start(base[head:][::-1], edited[head:][::-1])
    old, new = base[head : len(base) - tail], edited[head : len(edited) - tail]
    edit = _Edit({*range(head), *range(len(base) - tail, len(base))}, defaultdict(list))
    if max(len(old), len(new)) > _MOST_COMPARED_LINES:
        edit.added[head] = new
        return edit
    for action, start, end, new_start, new_end in SequenceMatcher(None, old, new).get_opcodes():
        if action == "equal":
            edit.kept.update(range(head + start, head + end))
        else:
            edit.added[head + start] += new[new_start:new_end]
    return edit


def _both(first: list[str], second: list[str]) -> list[str]:
    """One holds the other when a save is sent again, or typing goes on, after a lost answer."""
    first_text, second_text = "\n".join(first), "\n".join(second)
    if second and second_text.startswith(first_text):
        return second
    if not second or f"\n{second_text}\n" in f"\n{first_text}\n":
        return first
    return first + second[_same_at_start(first, second) :]
