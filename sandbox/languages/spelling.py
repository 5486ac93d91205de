"""Spells a signature's types in a language's own words."""

from collections.abc import Mapping

from sandbox.languages.signature import ValueType


def spell(value_type: ValueType, words: Mapping[str, str]) -> str:
    """`words` has an entry for each kind; in those of `array` and `list`, {} is the element."""
    word = words[value_type.kind]
    return word.format(spell(value_type.element, words)) if value_type.element else word
