"""Reads a study list: a problem, a lesson or a heading on each line."""

import re
from dataclasses import dataclass
from functools import lru_cache

from problems.lessons.faults import Fault

MOST_ITEMS = 500

_BULLET = re.compile(r"([-*+•]|[0-9]+[.)])\s+")
_SLUG = r"(?P<slug>[-\w]{1,100})"
_TYPED = re.compile(rf"((?P<kind>lesson|problem)\s*:\s*)?{_SLUG}\s*[,;]?", re.ASCII)
_PASTED = re.compile(rf"(https?://[^/]+)?/(?P<kind>lesson|problem)s/{_SLUG}([/?#]\S*)?", re.ASCII)


@dataclass(frozen=True)
class Item:
    """`kind` is lesson or problem. It names its target, which a site need not have."""

    line: int
    kind: str
    slug: str
    heading: str


@dataclass(frozen=True)
class ListText:
    """A line with a fault is left out of `items`."""

    items: tuple[Item, ...]
    faults: tuple[Fault, ...]

    def holds(self, kind: str, slug: str) -> bool:
        return any(item.slug == slug and item.kind == kind for item in self.items)


@lru_cache(maxsize=256)
def read_list(text: str) -> ListText:
    items: dict[tuple[str, str], Item] = {}
    faults = []
    heading = ""
    for number, written in enumerate(re.split(r"\r\n?|\n", text), 1):
        line = " ".join(written.split())
        if line.startswith("#"):
            heading = _without_marks(line)
            continue
        if not line:
            continue
        if bullet := _BULLET.match(line):
            line = line[bullet.end() :]
        if not (found := _TYPED.fullmatch(line.lower()) or _PASTED.fullmatch(line.lower())):
            words = f"“{line[:40]}” is not a problem's slug, lesson: and a slug, or a # heading."
            faults.append(Fault(number, words))
            continue
        item = Item(number, found["kind"] or "problem", found["slug"], heading)
        if earlier := items.get((item.kind, item.slug)):
            faults.append(Fault(number, f"{item.slug} is on line {earlier.line} already."))
        elif len(items) == MOST_ITEMS:
            faults.append(Fault(number, f"A list has at most {MOST_ITEMS} items."))
            break
        else:
            items[item.kind, item.slug] = item
    return ListText(tuple(items.values()), tuple(faults))


def _without_marks(heading: str) -> str:
    """As in Markdown, closing marks stand after a space, so `C#` keeps its own."""
    words = heading.lstrip("#").split()
    return " ".join(words[:-1] if len(words) > 1 and not words[-1].strip("#") else words)
