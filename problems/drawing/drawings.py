"""Draws an input as its problem's settings ask. A new drawing is a function, listed here."""

from collections.abc import Callable
from functools import lru_cache

from problems.definition.drawing_settings import DrawingSettings
from problems.drawing.arguments import Arguments, arguments_of
from problems.drawing.board import draw_board, draw_track
from problems.drawing.graph import draw_graph
from problems.drawing.grid import draw_grid
from problems.drawing.linked_list import draw_list
from problems.drawing.lock import draw_lock
from problems.drawing.matrix import draw_matrix
from problems.drawing.picture import Drawing, UndrawableError
from problems.drawing.tree import draw_tree
from problems.errors import InvalidInputError
from problems.styles import Style

LONGEST_INPUT = 32_000

_DRAWINGS: dict[str, Callable[[DrawingSettings, Arguments], Drawing]] = {
    "board": draw_board,
    "track": draw_track,
    "grid": draw_grid,
    "graph": draw_graph,
    "tree": draw_tree,
    "lock": draw_lock,
    "list": draw_list,
    "matrix": draw_matrix,
}


def draw(settings: DrawingSettings, style: Style, text: str, answer: str = "") -> Drawing:
    """An input and its right answer, as people type them. They need not keep the rules."""
    if len(text) > LONGEST_INPUT:
        return Drawing("", f"An input of more than {LONGEST_INPUT:,} characters is not drawn.")
    answer = answer if len(answer) <= LONGEST_INPUT else ""
    return _draw(settings.model_dump_json(exclude_unset=True), style, text, answer)


# Every visit to a problem draws the same examples.
@lru_cache(maxsize=32)
def _draw(settings_json: str, style: Style, text: str, answer: str) -> Drawing:
    settings = DrawingSettings.model_validate_json(settings_json)
    try:
        return _DRAWINGS[settings.name](settings, arguments_of(settings, style, text, answer))
    except (InvalidInputError, UndrawableError) as error:
        return Drawing("", str(error))
