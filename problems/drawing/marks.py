"""The nodes of a list or a tree that other arguments name, and the one that is the answer."""

from dataclasses import dataclass

from problems.drawing.arguments import Arguments
from problems.drawing.picture import Point, circle, label
from problems.wording import shown

RADIUS = 17
NAME_HEIGHT = 16
_LONGEST_NAMES = 12


@dataclass(frozen=True)
class Marks:
    """A key is what a case calls a node by: its value in a tree, and its position in a list."""

    named: dict[str, object]
    answer: object

    @classmethod
    def of(cls, arguments: Arguments) -> "Marks":
        relations = arguments.relations
        named = {name: arguments.named[name] for name in relations.nodes}
        return cls(named, arguments.answer if relations.holds_answer else None)

    @property
    def keys(self) -> list[object]:
        return [key for key in (*self.named.values(), self.answer) if key is not None]

    @property
    def margin(self) -> float:
        """What a ring, or a name wider than its node, needs around the picture."""
        widths = (len(self.names_of(key)) * 4 - RADIUS for key in self.keys)
        return max([5, *widths]) if self.keys else 0

    def names_of(self, key: object) -> str:
        return shown(", ".join(x for x, each in self.named.items() if each == key), _LONGEST_NAMES)

    def node(self, key: object, text: str, at: Point, name_side: int) -> str:
        """`name_side` is 1 to write its names below it, and -1 above."""
        names = self.names_of(key)
        parts = [
            circle(at, RADIUS, "node start" if names else "node"),
            label(text, at, "value", min(14, 48 / max(1, len(text)))),
        ]
        if names:
            parts.append(label(names, at + name_side * (RADIUS + 13) * 1j, "weight name", 13))
        if self.answer is not None and key == self.answer:
            parts.append(circle(at, RADIUS + 4, "ring goal"))
        return "".join(parts)

    def legend(self, phrase: str) -> tuple[tuple[str, str], ...]:
        """`phrase` puts a key into words, as in "at position {}"."""
        named = ", ".join(f"{name} is {phrase.format(key)}" for name, key in self.named.items())
        answer = "" if self.answer is None else f"The answer is {phrase.format(self.answer)}"
        return tuple((look, text) for look, text in (("start", named), ("goal", answer)) if text)
