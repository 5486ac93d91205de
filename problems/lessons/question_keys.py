"""Tells which question of an edited lesson is which, so that learners' answers follow it."""

from collections.abc import Collection, Sequence
from itertools import count
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from problems.lessons.blocks import Question


class Known(NamedTuple):
    """A question as it last read, and the key under which its answers are kept."""

    key: str
    name: str
    text: str
    choices: list[str]


def _is_worded_alike(question: "Question", known: Known) -> bool:
    """Words such as "Which is true?" are not enough."""
    shares_a_choice = any(choice.text in known.choices for choice in question.choices)
    return shares_a_choice and question.text.split() == known.text.split()


def _is_named_alike(question: "Question", known: Known) -> bool:
    return question.name == known.name


# The surest first. Words come before names, which two questions may have exchanged.
_SIGNS = ((_is_named_alike, _is_worded_alike), (_is_worded_alike,), (_is_named_alike,))


def keys_for(questions: Collection["Question"], known: Sequence[Known]) -> dict[str, str]:
    """By name. Of two known questions that fit equally, the earlier in `known` is taken."""
    keys: dict[str, str] = {}
    for signs in _SIGNS:
        for question in questions:
            free = (each for each in known if each.key not in keys.values())
            fitting = (each.key for each in free if all(sign(question, each) for sign in signs))
            if question.name not in keys and (key := next(fitting, None)):
                keys[question.name] = key
    taken = {each.key for each in known}
    for name in (question.name for question in questions if question.name not in keys):
        candidates = (f"{name}.{number}" if number > 1 else name for number in count(1))
        keys[name] = next(key for key in candidates if key not in taken)
    return keys
