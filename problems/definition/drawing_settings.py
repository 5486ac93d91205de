"""`drawing` in practice.yaml: which drawing a problem uses, and which arguments go into it."""

from collections.abc import Iterator
from typing import Annotated, Literal

from pydantic import BeforeValidator, Field, StrictInt, model_validator

from problems.documents import Document
from problems.styles import Style
from sandbox.languages.signature import SCALARS

# A number as it stands, or the name of the parameter that holds it.
Given = StrictInt | str
Look = Literal["plain", "wall", "blue", "green", "amber", "red", "purple"]

_COMMON = {"name", "of", "header"}
_OPTIONS = {
    "board": {"faces", "route"},
    "track": {"faces", "route", "first", "last"},
    "grid": {"cells", "rows", "columns", "start", "goal"},
    "graph": {"form", "nodes", "first", "directed", "backward", "start", "goal", "route"},
    "tree": set(),
    "lock": {"start", "goal", "route"},
    "list": set(),
    "matrix": set(),
}


def _listed(value: object) -> object:
    return value if isinstance(value, list | tuple) else [value]


Place = Annotated[tuple[Given, ...], BeforeValidator(_listed), Field(max_length=2)]


class CellLook(Document):
    look: Look
    means: Annotated[str, Field(max_length=60)] = ""

    @model_validator(mode="before")
    @classmethod
    def _from_look_alone(cls, data: object) -> object:
        return {"look": data} if isinstance(data, str) else data


class DrawingSettings(Document):
    name: Literal["board", "track", "grid", "graph", "tree", "lock", "list", "matrix"]
    of: str = ""
    header: tuple[str, ...] = ()
    faces: Given = 6
    route: bool = True
    first: Literal[0, 1] = 0
    last: Given | None = None
    cells: Annotated[dict[str, CellLook], Field(max_length=30)] = {}
    rows: Given | None = None
    columns: Given | None = None
    form: Literal["edges", "adjacency", "matrix", "words"] = "edges"
    nodes: Given | None = None
    directed: bool = False
    backward: bool = False
    start: Place = ()
    goal: Place = ()

    @model_validator(mode="before")
    @classmethod
    def _from_name_alone(cls, data: object) -> object:
        return {"name": data.strip().lower()} if isinstance(data, str) else data

    @model_validator(mode="after")
    def _check_options(self) -> "DrawingSettings":
        options = _COMMON | _OPTIONS[self.name]
        if foreign := sorted(self.model_fields_set - options):
            known = ", ".join(sorted(options))
            raise ValueError(f"a {self.name} has no option {foreign[0]}; it has {known}")
        if self.name == "graph" and max(len(self.start), len(self.goal)) > 1:
            raise ValueError("a graph's start and goal are one node each")
        return self

    def drawn_parameter(self, style: Style) -> str | None:
        """`of`, or else the first parameter that holds many values."""
        many = (name for name, kind in style.fields.items() if kind not in ("", *SCALARS))
        return self.of or next(many, None)

    def check_against(self, style: Style) -> None:
        """Raises ValueError where the options name what the problem's input does not have."""
        if style.is_plain_text:
            if self.of:
                raise ValueError("of: needs a signature; the lines after `header` are drawn")
            known = list(self.header)
        else:
            if self.header:
                raise ValueError("header: is for problems that read standard input")
            known = [name for name, kind in style.fields.items() if kind]
            if not known and style.fields:
                raise ValueError("calls are shown as a table, and have no drawing")
            if self.rows is None and self.drawn_parameter(style) is None:
                raise ValueError(f"no parameter is a list, so a {self.name} has nothing to draw")
        for option, name in self._names():
            if name not in known:
                choices = ", ".join(known) or "none, as header is empty"
                raise ValueError(f"{option}: the input has no {name}; it has {choices}")

    def _names(self) -> Iterator[tuple[str, str]]:
        for option in ("of", "faces", "last", "rows", "columns", "nodes", "start", "goal"):
            value = getattr(self, option)
            for each in value if isinstance(value, tuple) else [value]:
                if each and isinstance(each, str):
                    yield option, each
