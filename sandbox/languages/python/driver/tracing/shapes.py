"""A value as something to draw: a list, a grid, or nodes with their links."""

from itertools import islice
from typing import Any

from .inspecting import is_object, sequence_of
from .links import DIRECT, split_fields
from .texts import label_of, text_of

Shape = dict[str, Any]


class Shapes:
    def __init__(self, settings: dict[str, Any]) -> None:
        self._settings = settings
        self._room: int = settings["item_characters"]
        # Each node is kept, so that no later one gets its `id`.
        self._numbers: dict[int, tuple[int, Any]] = {}
        # Many variables of a step reach the same nodes.
        self._described: dict[int, tuple[str, dict[str, Any]] | None] = {}

    def start_step(self) -> None:
        self._described.clear()

    def shape_of(self, value: Any) -> Shape | None:
        if sequence := sequence_of(value):
            items, count = list(islice(sequence[0], self._settings["items"])), sequence[1]
            if type(value) is list and items and all(type(each) is list for each in items):
                return self._grid(items, count)
            return {"kind": "list", "items": self._texts(items), "more": count - len(items)}
        return self._nodes(value) if is_object(value) and self._describe(value) else None

    def _texts(self, items: list[Any]) -> list[str]:
        return [text_of(each, self._room) for each in items]

    def _grid(self, rows: list[list[Any]], count: int) -> Shape:
        most = self._settings["rows"]
        rows = rows[:most]
        return {
            "kind": "grid",
            "rows": [self._texts(row[:most]) for row in rows],
            "more_rows": count - len(rows),
            "more_columns": max(0, max(map(len, rows)) - most),
        }

    def _nodes(self, root: Any) -> Shape:
        queue, reached, nodes, is_cut = [root], {id(root)}, [], False
        for node in queue:
            label, targets = self._describe(node) or (text_of(node, self._room), {})
            number, links = self._number(node), {}
            for name, target in targets.items():
                if id(target) not in reached:
                    if len(queue) == self._settings["nodes"]:
                        is_cut = True
                        continue
                    reached.add(id(target))
                    queue.append(target)
                links[name] = self._number(target)
            nodes.append({"id": number, "value": label, "links": links})
        return {"kind": "nodes", "root": self._number(root), "nodes": nodes, "is_cut": is_cut}

    def _describe(self, node: Any) -> tuple[str, dict[str, Any]] | None:
        if id(node) not in self._described:
            plain, links = split_fields(node)
            targets = {
                name if index is DIRECT else f"{name}[{text_of(index, self._room)}]": target
                for name, index, target in links or ()
            }
            label = label_of(plain, self._room)
            self._described[id(node)] = None if links is None else (label, targets)
        return self._described[id(node)]

    def _number(self, node: Any) -> int:
        return self._numbers.setdefault(id(node), (len(self._numbers) + 1, node))[0]
