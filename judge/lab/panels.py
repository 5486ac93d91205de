"""A report as the page's template needs it: drawn, and with its figures written out."""

import json
from typing import Any

from judge.lab.pictures import Pictures
from problems.snakes.board import Board
from problems.snakes.chain import wording
from problems.snakes.chain.wording import number

_MOST_SHARES_LISTED = 8
_LONGEST_ROUTE_TOLD = 20


def panels(board: Board, report: dict[str, Any]) -> dict[str, Any]:
    figures, turns_left = report["figures"], dict(report["turns_left"])
    pictures, stationary = Pictures(board), dict(report["stationary"])
    most_turns = max(each or 0 for each in turns_left.values())
    return {
        "report": report,
        "figures": figures,
        "written": _written(figures),
        "explanation": wording.explain(figures),
        "plots": json.dumps(report["plots"], separators=(",", ":")),
        "is_wide": pictures.is_wide,
        "pictures": {
            "turns_left": pictures.turns_left(turns_left),
            "standing": pictures.standing(),
            "reachable": pictures.marked(dict.fromkeys(turns_left, 1), "The reachable squares"),
            "stationary": pictures.marked(stationary, "The squares on which players end up"),
        },
        "most_turns": number(most_turns, 1) if most_turns else "",
        "turns_left": [(square, number(left, 2)) for square, left in turns_left.items()],
        "route": report["route"] if len(report["route"]) <= _LONGEST_ROUTE_TOLD else [],
        "first_turn": _first_turn(board, figures["die"], turns_left),
        "sweep": _sweep(report["sweep"]),
        "unreached": _unreached(board, set(turns_left)),
        "stationary": _stationary(stationary),
        "comparison": _comparison(figures, report["simulation"]),
    }


def _written(figures: dict[str, Any]) -> dict[str, str]:
    counts = ("fewest_turns", "median_turns", "p99_turns")
    return {name: number(figures[name]) for name in counts} | {
        "expected_turns": number(figures["expected_turns"], 4)
    }


def _first_turn(
    board: Board, faces: int, turns_left: dict[int, float | None]
) -> list[tuple[int, int, str]]:
    """Each roll from square 0, where it ends, and the turns left from there."""
    rolls = range(1, faces + 1)
    ends = [board.jumps.get(roll, roll) if roll <= board.last else 0 for roll in rolls]
    return [(roll, end, number(turns_left[end], 2)) for roll, end in enumerate(ends, start=1)]


def _sweep(sweep: list[tuple[int, float | None]]) -> dict[str, Any]:
    finite = [(turns, faces) for faces, turns in sweep if turns is not None]
    turns, faces = min(finite, default=(None, None))
    return {
        "best": faces,
        "best_turns": number(turns, 2),
        "endless": wording.runs([faces for faces, turns in sweep if turns is None], "d"),
        "rows": [(f"d{faces}", number(turns, 2)) for faces, turns in sweep],
    }


def _unreached(board: Board, reached: set[int]) -> dict[str, str]:
    missed = [square for square in board.squares if square not in reached]
    kinds = {
        "jumping": [square for square in missed if square in board.jumps],
        "cut_off": [square for square in missed if square not in board.jumps],
    }
    return {kind: wording.squares(squares) for kind, squares in kinds.items() if squares}


def _stationary(shares: dict[int, float]) -> dict[str, Any]:
    largest = sorted(shares, key=lambda square: -round(shares[square], 12))[:_MOST_SHARES_LISTED]
    rest = [share for square, share in shares.items() if square not in largest]
    return {
        "only": largest[0] if len(shares) == 1 else None,
        "largest": [(square, wording.percent(shares[square])) for square in largest],
        "rest": wording.percent(sum(rest)) if rest else "",
    }


def _comparison(figures: dict[str, Any], played: dict[str, Any]) -> list[tuple[str, str, str]]:
    """Rows of a name, the exact figure and the simulated one."""

    def seen(name: str, places: int = 0) -> str:
        return "none" if played[name] is None else number(played[name], places)

    mean = seen("mean", 2)
    if played["mean"] is not None:
        mean += f" ± {2 * played['standard_error']:.2f}"
    may_lose = bool(figures["lost_squares"])
    chance = wording.percent(figures["win_chance"]) if may_lose else "100%"
    return [
        (
            "Games won",
            chance if figures["fewest_turns"] else "0%",
            f"{100 * played['won'] / played['games']:g}%",
        ),
        (
            "Mean turns of a won game" if may_lose else "Mean turns",
            number(figures["expected_turns_if_won"], 2),
            mean,
        ),
        ("Shortest game", number(figures["fewest_turns"]), seen("shortest")),
        ("Half won by turn", number(figures["median_turns"]), seen("median")),
        ("99% won by turn", number(figures["p99_turns"]), seen("p99")),
    ]
