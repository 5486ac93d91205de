"""Random changes to the leaves of one argument, which leave its shape as it is."""

from collections.abc import Callable, Sequence
from random import Random
from typing import Any

from problems.styles.varying.shapes import is_number
from problems.styles.varying.vocabulary import Habits, Vocabulary

_WIDEST = (2**31 - 1, -(2**31), 2**63 - 1, -(2**63))


def skewed(rng: Random, most: int) -> int:
    """From 1 to `most`, with every order of magnitude as likely as the next."""
    return max(1, min(most, int((most + 1) ** rng.random())))


class LeafChanges:
    """Changes `cells` in place. `kin` are leaves of the same kind, from this input or another."""

    def __init__(
        self, cells: list[Any], kin: Sequence[Any], habits: Habits, words: Vocabulary, rng: Random
    ) -> None:
        self._cells, self._kin, self._habits = cells, kin or cells, habits
        self._vocabulary, self._rng = words, rng

    def change(self, width: int) -> None:
        """`width` is that of the rows in which the cells stand, so that a column can be chosen."""
        rng, count = self._rng, len(self._cells)
        changes: list[Callable[[list[Any]], list[Any]]] = [
            *(self._fill, self._fill, self._scatter, self._scatter, self._borrow, self._reorder),
            *(self._replace_value, self._sprinkle),
        ]
        if is_number(self._cells[0]):
            changes += [self._count_along, self._count_along, self._shift, self._shift, self._scale]
        length = rng.choice([1, skewed(rng, min(count, 8)), skewed(rng, count), count])
        start = rng.randint(0, count - length)
        start = rng.choice([start, start, start, start, 0, count - length])
        span = slice(start, start + length, rng.choice([1, 1, 1, 1, 2, width]))
        self._cells[span] = rng.choice(changes)(self._cells[span])

    def _word(self, near: Any) -> Any:
        rng, habits = self._rng, self._habits
        if isinstance(near, bool):
            return rng.random() < 0.5
        known = [rng.choice(self._kin), rng.choice(self._cells), rng.choice(habits.words)]
        if habits.blank is not None:
            known.append(habits.blank)
        if isinstance(near, str):
            neighbour = chr(min(126, max(32, ord(near) + rng.choice([-1, 1]))))
            letter = rng.choice(self._vocabulary.letters or habits.words)
            return rng.choice([*known, *known, neighbour, letter, near.swapcase()[0]])
        constant = rng.choice(self._vocabulary.numbers) * rng.choice([1, 1, -1])
        others = [
            near + self._step(),
            rng.choice(known) + rng.choice([-1, 1]),
            rng.choice([habits.low, habits.high, len(self._cells)]),
            rng.uniform(habits.low, habits.high),
            rng.uniform(0, len(self._cells) + 1),
            rng.randint(-2, 3),
            constant,
            rng.choice([constant - 1, constant + 1, rng.uniform(0, constant), rng.choice(_WIDEST)]),
        ]
        return type(near)(rng.choice(known + others))

    def _step(self) -> int:
        return self._rng.choice([-1, 1]) * skewed(self._rng, self._rng.choice([2, 8, 64]))

    def _fill(self, old: list[Any]) -> list[Any]:
        return [self._word(old[0])] * len(old)

    def _scatter(self, old: list[Any]) -> list[Any]:
        """Draws from a few values, which gives the ties and repeats that random inputs lack."""
        rng = self._rng
        palette = [self._word(rng.choice(old)) for _ in range(rng.choice([2, 2, 3, 5, 12]))]
        if is_number(old[0]) and rng.random() < 0.4:
            low, high = sorted(palette[:2])
            return [type(old[0])(low + (high - low) * rng.random() + 0.5) for _ in old]
        return rng.choices(palette, [rng.random() ** 2 + 0.001 for _ in palette], k=len(old))

    def _sprinkle(self, old: list[Any]) -> list[Any]:
        word, share = self._word(old[0]), self._rng.random()
        return [word if self._rng.random() < share else cell for cell in old]

    def _borrow(self, old: list[Any]) -> list[Any]:
        source = self._rng.choice([self._kin, self._cells])
        start = self._rng.randrange(max(1, len(source) - len(old) + 1))
        return [source[(start + offset) % len(source)] for offset in range(len(old))]

    def _reorder(self, old: list[Any]) -> list[Any]:
        orders = [sorted(old), sorted(old, reverse=True), old[::-1], old[1:] + old[:1]]
        return self._rng.choice([*orders, self._rng.sample(old, len(old))])

    def _replace_value(self, old: list[Any]) -> list[Any]:
        gone = self._rng.choice(old)
        word = self._word(gone)
        return [word if cell == gone else cell for cell in old]

    def _count_along(self, old: list[Any]) -> list[Any]:
        rng = self._rng
        first = rng.choice([old[0], old[0], self._word(old[0])])
        step = rng.choice([1, -1, self._step(), old[1] - old[0] if len(old) > 1 else 1])
        return [first + step * offset for offset in range(len(old))]

    def _shift(self, old: list[Any]) -> list[Any]:
        """By a little, or so that the largest or the least lands on a word, such as a limit."""
        rng, blank = self._rng, self._habits.blank
        edge = rng.choice([min, max])([cell for cell in old if cell != blank] or old)
        step = rng.choice([self._step(), self._word(edge) - edge])
        return [cell if cell == blank else cell + step for cell in old]

    def _scale(self, old: list[Any]) -> list[Any]:
        factor = 1 + skewed(self._rng, 1000)
        small = self._rng.randint(2, 8)
        scalings: list[Callable[[Any], Any]] = [
            lambda cell: cell * factor,
            lambda cell: cell // factor,
            lambda cell: cell % small,
            lambda cell: -cell,
            lambda cell: -abs(cell),
            abs,
        ]
        scale, blank = self._rng.choice(scalings), self._habits.blank
        return [cell if cell == blank else scale(cell) for cell in old]
