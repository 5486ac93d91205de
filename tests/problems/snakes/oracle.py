"""The game in exact or very long arithmetic, written from the rules alone."""

from collections import Counter
from decimal import Decimal, localcontext
from fractions import Fraction

import numpy as np

from problems.snakes.chain.chain import Chain
from problems.snakes.chain.report import headline_figures
from problems.snakes.chain.timeline import Timeline


def figures(board, faces=6):
    chain = Chain(board, faces)
    return headline_figures(chain, Timeline(chain))


def outcomes(board, faces, square):
    """How many faces lead to each square."""
    landings = range(square + 1, square + faces + 1)
    return Counter(
        board.jumps.get(each, each) if each <= board.last else square for each in landings
    )


def distances(board, faces, start=0):
    found, level = {start: 0}, [start]
    while level:
        ends = {end for square in level for end in outcomes(board, faces, square)} - set(found)
        found |= dict.fromkeys(ends, found[level[0]] + 1)
        level = list(ends)
    return found


def win_chance_and_expectation(board, faces):
    """By Gauss-Jordan elimination in fractions. The expectation is None where it is infinite."""
    hopeful = [
        square
        for square in distances(board, faces)
        if square != board.last and board.last in distances(board, faces, square)
    ]
    rows = []
    for square in hopeful:
        ways = outcomes(board, faces, square)
        row = [faces * (each == square) - ways[each] for each in hopeful]
        rows.append([Fraction(each) for each in (*row, ways[board.last], faces)])
    for index in range(len(rows)):
        pivot = [each / rows[index][index] for each in rows[index]]
        rows = [[a - row[index] * b for a, b in zip(row, pivot, strict=True)] for row in rows]
        rows[index] = pivot
    chance, turns = rows[0][-2:] if rows else (0, None)
    return chance, turns if chance == 1 else None


def shares_won(board, faces, turns):
    """For each turn from 0, as fractions."""
    ways, won = {0: 1}, []
    for turn in range(turns + 1):
        won.append(Fraction(ways.get(board.last, 0), faces**turn))
        earlier, ways = ways, Counter()
        for square, count in earlier.items():
            for end, faces_there in outcomes(board, faces, square).items():
                ways[end] += count * faces_there
    return won


def turns_to_win(board, faces, share):
    """By squaring with 120 digits, which is enough for 10⁵⁰ turns."""
    squares = sorted(distances(board, faces))
    with localcontext(prec=120):
        ways = [outcomes(board, faces, square) for square in squares]
        powers = [np.array([[Decimal(row[end]) / faces for end in squares] for row in ways])]
        while powers[-1][0, -1] < Decimal(share):
            powers.append(powers[-1] @ powers[-1])
        now, turns = np.array([Decimal(square == 0) for square in squares]), 0
        for count, power in reversed(list(enumerate(powers))):
            if (later := now @ power)[-1] < Decimal(share):
                now, turns = later, turns + 2**count
    return turns + 1


def long_expectation(board, faces):
    """By the textbook's elimination, with 700 digits. Quick if the jumps are short."""
    squares = sorted(set(distances(board, faces)) - {board.last})
    with localcontext(prec=700):
        rows, totals = {}, dict.fromkeys(squares, Decimal(faces))
        for square in squares:
            rows[square] = Counter({square: Decimal(faces)})
            rows[square].subtract(outcomes(board, faces, square))
        for square in reversed(squares[1:]):
            pivot = rows.pop(square)
            for other, row in rows.items():
                if factor := row.pop(square, 0) / Decimal(pivot[square]):
                    row.subtract({end: factor * pivot[end] for end in pivot if end < square})
                    totals[other] -= factor * totals[square]
        return int(totals[0] / rows[0][0])
