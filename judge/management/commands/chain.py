"""`ladder chain`: the exact length of a game of Snakes and Ladders."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from django.core.management.base import CommandParser

from judge.management.base import LadderCommand, UsageError, add_count, add_json_option
from problems.formats.boards import LARGEST_FILE, read_board
from problems.snakes.board import (
    CLASSIC,
    MOST_FACES,
    USUAL_FACES,
    Board,
    BoardError,
)
from problems.snakes.chain import wording
from problems.wording import counted


class Command(LadderCommand):
    help = "Analyse a Snakes and Ladders board as a Markov chain."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "board",
            metavar="BOARD",
            nargs="?",
            help='JSON like {"last": 100, "jumps": {"1": 38}}, or CSV or .xlsx with the columns '
            "from, to and, unless it is 100, last (default: the classic board)",
        )
        add_count(parser, "--die", USUAL_FACES, MOST_FACES, "the die's faces")
        add_json_option(parser)

    def handle(self, *, board: str | None, die: int, json: bool, **_: Any) -> None:
        chosen = CLASSIC if board is None else _open(board)
        # Only now: `ladder --help` imports every command, and should not wait for NumPy.
        from problems.snakes.chain.chain import Chain
        from problems.snakes.chain.report import headline_figures
        from problems.snakes.chain.timeline import Timeline

        chain = Chain(chosen, die)
        figures = headline_figures(chain, Timeline(chain))
        if json:
            self.write_json(figures | {"explanation": wording.explain(figures)})
        else:
            self.stdout.write("\n".join(_describe(chosen, figures)))


def _open(argument: str) -> Board:
    """A file's path, or the JSON itself."""
    is_inline = argument.lstrip().startswith("{")
    try:
        if is_inline:
            return read_board(argument.encode(errors="replace"))
        with Path(argument).open("rb") as file:
            return read_board(file.read(LARGEST_FILE + 1))
    except OSError as error:
        raise UsageError(f"{argument} cannot be read: {error.strerror}.") from error
    except BoardError as error:
        raise UsageError(error if is_inline else f"{argument}: {error}") from error


def _describe(board: Board, figures: dict[str, Any]) -> Iterator[str]:
    jumps = counted(len(board.jumps), "jump")
    yield f"Squares 0 to {board.last}, {jumps}, a d{figures['die']}.\n"
    rows = {
        "Expected turns": wording.number(figures["expected_turns"], 4),
        "Fewest turns": wording.number(figures["fewest_turns"]),
        "Half of games won by turn": wording.number(figures["median_turns"]),
        "99% of games won by turn": wording.number(figures["p99_turns"]),
        "Reachable squares": f"{figures['reachable_squares']} of {board.last + 1}",
    }
    yield from (f"{name:<27}{value}" for name, value in rows.items())
    if explanation := wording.explain(figures):
        yield f"\n{explanation}"
