"""What a trace holds. The constraints are checked as a driver's records are read."""

from dataclasses import dataclass, field
from typing import Annotated, Literal

from pydantic import BeforeValidator, Field

from sandbox.text import printable

MOST_STEPS = 2000
# Of JSON, for all the inputs of a run.
MOST_BYTES = 1 << 20
MOST_CALLERS = 10
MOST_VARIABLES = 40
MOST_ITEMS = 100
MOST_ROWS = 30
MOST_NODES = 64
VALUE_CHARACTERS = 200
ITEM_CHARACTERS = 40
_LONGEST_TEXT = 1000


def _storable(text: object) -> object:
    return printable(text, _LONGEST_TEXT) if isinstance(text, str) else text


Text = Annotated[str, BeforeValidator(_storable)]
Count = Annotated[int, Field(strict=True, ge=0, le=2**53)]
Ordinal = Annotated[int, Field(strict=True, ge=1, le=2**53)]


@dataclass
class Caller:
    function: Text
    line: Ordinal
    frame: Count


@dataclass
class Step:
    """The state before `line` runs; or as its function returns or fails, with that as `result`.

    All steps of one call have the same `frame`. `callers` starts with the nearest. `drawn` gives
    variables' positions among the shapes. `printed` counts the characters of output so far.
    """

    event: Literal["line", "return", "error"]
    line: Ordinal
    function: Text
    frame: Count
    depth: Ordinal
    callers: Annotated[list[Caller], Field(max_length=MOST_CALLERS)]
    locals: Annotated[dict[Text, Text], Field(max_length=MOST_VARIABLES)]
    drawn: dict[Text, Count]
    result: Text | None = None
    printed: Count = 0


@dataclass
class ListShape:
    kind: Literal["list"]
    items: Annotated[list[Text], Field(max_length=MOST_ITEMS)]
    more: Count


@dataclass
class GridShape:
    kind: Literal["grid"]
    rows: Annotated[
        list[Annotated[list[Text], Field(max_length=MOST_ROWS)]], Field(max_length=MOST_ROWS)
    ]
    more_rows: Count
    more_columns: Count


@dataclass
class Node:
    """Its `id` is the same in all steps."""

    id: Count
    value: Text
    links: dict[Text, Count]


@dataclass
class NodesShape:
    kind: Literal["nodes"]
    root: Count
    nodes: Annotated[list[Node], Field(max_length=MOST_NODES)]
    is_cut: bool

    def __post_init__(self) -> None:
        ids = {node.id for node in self.nodes}
        reached = {self.root}.union(*(node.links.values() for node in self.nodes))
        if len(ids) < len(self.nodes) or not reached <= ids:
            raise ValueError("a link must lead to exactly one node")


Shape = Annotated[ListShape | GridShape | NodesShape, Field(discriminator="kind")]


@dataclass(frozen=True)
class Trace:
    """Of one input. `trace_cut_short` says why the steps end early, if they do."""

    trace: list[Step] = field(default_factory=list)
    trace_shapes: list[Shape] = field(default_factory=list)
    trace_output: str = ""
    trace_cut_short: str = ""
