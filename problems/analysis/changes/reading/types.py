"""Types: read from declarations where there are any, and otherwise guessed from use."""

import re
from dataclasses import dataclass

from problems.analysis.changes.languages.dialect import Dialect, Family

_MOST_DEPTH = 4
_MOST_ITEMS = 4
_MOST_WORDS = 40
COLLECTIONS = frozenset({Family.SEQUENCE, Family.SET, Family.MAP, Family.TEXT})


@dataclass(frozen=True)
class Type:
    name: str
    family: Family
    items: tuple["Type", ...] = ()
    depth: int = 0

    def holding(self, *items: "Type") -> "Type":
        kept = tuple(each if each.depth < _MOST_DEPTH else UNKNOWN for each in items[:_MOST_ITEMS])
        return Type(self.name, self.family, kept, 1 + max((e.depth for e in kept), default=0))

    @property
    def item(self) -> "Type":
        """What indexing gives."""
        return self if self.family is Family.TEXT else self.items[-1] if self.items else UNKNOWN

    @property
    def key(self) -> "Type":
        """What iterating gives."""
        return self.items[0] if self.items else self.item

    def is_among(self, names: str) -> bool:
        return bool({self.name, self.family.value} & set(names.split()))


UNKNOWN = Type("", Family.UNKNOWN)


def named(name: str, dialect: Dialect) -> Type:
    return Type(name, dialect.families.get(name, Family.OBJECT))


def read_type(text: str, dialect: Dialect) -> Type:
    """Understands `int[][]`, `Map<String, int[]>`, `List[int]` and `Optional[Node]`."""
    levels: list[list[Type]] = [[]]
    for word in re.findall(r"\[\s*\]|[\w.]+|[][<>]", text)[:_MOST_WORDS]:
        types = levels[-1]
        if word in ("[", "<"):
            levels.append([])
        elif word in ("]", ">"):
            if len(levels) > 1 and levels[-2]:
                items, outer = levels.pop(), levels[-1].pop()
                is_optional = outer.name == "Optional" and items
                levels[-1].append(items[0] if is_optional else outer.holding(*items))
        elif word[0] == "[":
            types[-1:] = [named("array", dialect).holding(*types[-1:])]
        else:
            types.append(named(word.rpartition(".")[2], dialect))
    return levels[0][0] if levels[0] else UNKNOWN


def fit(wanted: Type, given: Type, dialect: Dialect) -> float:
    """From 0 to 1: how well a value of one type stands in for one of the other."""
    if Family.FUNCTION in (wanted.family, given.family):
        return 0
    if Family.UNKNOWN in (wanted.family, given.family):
        return 0.1 if dialect.is_typed else 0.4
    if dialect.widths is None:
        if wanted.family is not given.family:
            return 0.15 if {wanted.family, given.family} <= COLLECTIONS else 0.02
        families = {wanted.item.family, given.item.family} - {Family.UNKNOWN}
        return 1 if len(families) < 2 else 0.3
    if wanted.family is not given.family:
        return 0
    if wanted.family is Family.NUMBER:
        return float(dialect.widths[given.name] <= dialect.widths[wanted.name])
    if wanted.family in (Family.TRUTH, Family.CHARACTER):
        return 1
    names = {"String" if each.name == "str" else each.name for each in (wanted, given)}
    return float(len(names) == 1 and wanted.items == given.items)
