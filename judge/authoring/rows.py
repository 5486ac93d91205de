"""A list of items, each with a few boxes, as one field of a form.

Its value is one JSON text, so two admins' lists are merged whole: by position, one's removal
would make the other's edit land on the wrong item.
"""

import json
import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from django import forms

from problems.definition.study_material import MOST_ITEMS


@dataclass(frozen=True)
class Column:
    """With a `separator`, its box holds a list."""

    key: str
    label: str
    is_long: bool = True
    separator: str = ""

    @property
    def name(self) -> str:
        """The label, without its advice."""
        return self.label.partition(",")[0]

    def show(self, value: Any) -> str:
        return self.separator.join(value) if isinstance(value, list) else value or ""

    def take(self, text: str) -> str | list[str]:
        if not self.separator:
            return text
        return [part.strip() for part in text.split(self.separator) if part.strip()]


class RowsWidget(forms.Widget):
    template_name = "authoring/rows.html"

    def __init__(self, noun: str, columns: tuple[Column, ...], most: int) -> None:
        super().__init__()
        self.noun, self.columns, self.most = noun, columns, most

    def value_from_datadict(self, data: Mapping[str, Any], files: object, name: str) -> str:
        if name in data:  # It has been merged already.
            return str(data[name])
        rows = []
        for index in range(self.most + 1):
            prefix = f"{name}-{index}-"
            row = {each.key: _tidy(data.get(prefix + each.key, "")) for each in self.columns}
            if any(row.values()) and prefix + "remove" not in data:
                asked = str(data.get(prefix + "place", "")).strip()
                place = int(asked) if re.fullmatch("[0-9]{1,4}", asked) else index + 1
                # An item that was moved takes the place from the one that stayed there.
                rows.append((place, place - index - 1, row))
        return _as_text([row for *_, row in sorted(rows, key=lambda each: each[:2])])

    def get_context(self, name: str, value: Any, attrs: dict[str, Any] | None) -> dict[str, Any]:
        rows = self.rows_of(value)
        if len(rows) < self.most:
            rows.append({})
        shown = [
            {
                "prefix": f"{name}-{index}-",
                "summary": next(filter(None, row.values()), ""),
                "boxes": [(each, row.get(each.key, "")) for each in self.columns],
            }
            for index, row in enumerate(rows)
        ]
        return {"rows": shown, "noun": self.noun, "is_list": self.most > 1}

    def rows_of(self, text: str | None) -> list[dict[str, str]]:
        try:
            rows = json.loads(text or "[]")
            return [{each.key: str(row[each.key]) for each in self.columns} for row in rows]
        except (ValueError, TypeError, KeyError, RecursionError):
            return []


class Rows(forms.Field):
    """Cleans to a list of mappings, or of texts where there is only one column."""

    widget: RowsWidget

    def __init__(self, noun: str, *columns: Column, most: int = MOST_ITEMS, **options: Any) -> None:
        super().__init__(required=False, widget=RowsWidget(noun, columns, most), **options)

    def show(self, items: list[Any]) -> str:
        columns = self.widget.columns
        if len(columns) == 1:
            items = [{columns[0].key: item} for item in items]
        return _as_text(
            [{each.key: _tidy(each.show(item[each.key])) for each in columns} for item in items]
        )

    def as_prose(self, value: str) -> str:
        """Each item as the form has it, for a person to compare."""
        widget, items = self.widget, []
        for number, row in enumerate(widget.rows_of(value), start=1):
            lines = [f"{widget.noun.capitalize()} {number}"] if widget.most > 1 else []
            for column in widget.columns:
                if text := row[column.key]:
                    lines.append(f"{column.name}: {text}" if len(row) > 1 else text)
            items.append("\n".join(lines))
        return "\n\n".join(items)

    def to_python(self, value: Any) -> list[Any]:
        columns, rows = self.widget.columns, self.widget.rows_of(value)
        if any("\0" in text for row in rows for text in row.values()):
            raise forms.ValidationError("Null characters are not allowed.")
        if len(columns) == 1:
            return [row[columns[0].key] for row in rows]
        return [
            {each.key: each.take(row[each.key]) for each in columns if row[each.key]}
            for row in rows
        ]


def _tidy(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n").strip()


def _as_text(rows: list[dict[str, str]]) -> str:
    return json.dumps(rows, indent=1, ensure_ascii=False)
