"""Varies and measures the text that a program reads."""

import math
import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache, cached_property
from itertools import chain
from random import Random

from problems.styles.varying.text.changes import Changer
from problems.styles.varying.text.habits import Habits
from problems.styles.varying.text.inference import ANY_TEXT, infer_layouts
from problems.styles.varying.text.layout import Layout, Record, Repeat, lines_of
from problems.styles.varying.text.simpler import fewer, plainer, plainer_everywhere, smaller
from problems.styles.varying.variations import Complexity, Measures, Variations
from problems.styles.varying.vocabulary import numbers_in

_NUMBER = re.compile(rb"(?<!\S)(?:0|-?[1-9][0-9]{0,18})(?!\S)")
_EXAMPLE_BYTES, _MOST_EXAMPLES = 4000, 12
_LAYOUTS_TRIED = 3
_MOST_RECORDS = 50

_Step = Callable[[Habits, Record], Iterable[Record | None]]


class TextVariations(Variations):
    def __init__(self, examples: Sequence[bytes], sources: Iterable[str]) -> None:
        by_size = sorted(dict.fromkeys(examples), key=len)
        short = [each for each in by_size if len(each) <= _EXAMPLE_BYTES] or by_size[:1]
        self._examples = list(map(lines_of, short[:: -(-len(short) // _MOST_EXAMPLES)]))
        self._limits = sorted({0, 1, *(each for text in sources for each in numbers_in(text))})
        letters = Counter(_split(b" ".join(short))[1])
        self._blank = max(letters, key=letters.__getitem__, default=0)

    def changed(self, parents: Sequence[bytes], rng: Random) -> Iterator[bytes | None]:
        readings = cache(self._readings)
        while True:
            found = readings(rng.choice(parents))
            habits, records = found[0] if rng.random() < 0.6 else rng.choice(found)
            records, at = list(records), rng.randrange(len(records))
            if habits.layout.repeat is not Repeat.ONCE and rng.random() < 0.5:
                # A test case may suffer from what an earlier one left behind.
                others = [rng.choice(habits.records), records[at]]
                records, at = rng.choice((others, others[1:], records + others)), -1
            records[at] = Changer(habits, self._limits, rng).change(records[at])
            yield habits.layout.write(records[-_MOST_RECORDS:])

    def simpler(self, case_input: bytes) -> Iterator[bytes | None]:
        readings, made = self._readings(case_input), {hash(case_input)}
        forms = chain(
            (form for each in readings for form in _with_fewer_records(*each)),
            (form for each in readings for form in _stepped(*each, smaller)),
            (x[0].layout.write(new) for x in readings[:1] for new in plainer_everywhere(*x)),
            (form for each in readings for form in _stepped(*each, plainer)),
        )
        for form in forms:
            yield None if hash(form) in made else form
            made.add(hash(form))

    def complexity(self, case_input: bytes) -> Complexity:
        numbers, letters = _split(case_input)
        magnitude = sum(math.log2(1 + abs(each)) + 0.01 * (each < 0) for each in numbers)
        marked = len(letters) - letters.count(self._blank)
        return len(numbers) + len(letters), marked, magnitude + sum(letters) / 256

    @cached_property
    def _layouts(self) -> list[tuple[Layout, list[Record]]]:
        return [
            (layout, [record for lines in self._examples for record in layout.read(lines) or ()])
            for layout in infer_layouts(self._examples)
        ]

    def _readings(self, case_input: bytes) -> list[tuple[Habits, list[Record]]]:
        """The input is valid, so it counts as one more example, and may rule out a layout."""
        lines = lines_of(case_input)
        if not (found := _read(lines, self._layouts)):
            own = infer_layouts([lines]) if len(case_input) <= _EXAMPLE_BYTES else []
            found = _read(lines, [(each, []) for each in own or [ANY_TEXT]])
        return found


def _read(
    lines: list[str], layouts: list[tuple[Layout, list[Record]]]
) -> list[tuple[Habits, list[Record]]]:
    return [
        (Habits(layout, [*known, *records]), records)
        for layout, known in layouts
        if (records := layout.read(lines))
    ][:_LAYOUTS_TRIED]


def _with_fewer_records(habits: Habits, records: list[Record]) -> Iterator[bytes | None]:
    if len(records) > 1:
        for kept in chain(
            ([each] for each in range(len(records))[:_MOST_RECORDS]), fewer(len(records))
        ):
            yield habits.layout.write([records[each] for each in kept])


def _stepped(habits: Habits, records: list[Record], step: _Step) -> Iterator[bytes | None]:
    for at, record in enumerate(records[:_MOST_RECORDS]):
        for new in step(habits, record):
            yield habits.layout.write([*records[:at], new, *records[at + 1 :]]) if new else None


def _split(text: bytes) -> tuple[list[int], bytes]:
    """Its whole numbers, and the characters of all its other words."""
    return list(map(int, _NUMBER.findall(text))), b"".join(_NUMBER.sub(b"", text).split())


def measure_text(text: bytes) -> Measures:
    """A number counts once, and any other word by its length, as a string or a grid's row would."""
    numbers, letters = _split(text)
    lines = text.count(b"\n")
    extremes: dict[str, float] = {"the most lines": lines}
    if numbers:
        extremes |= {"the highest number": max(numbers), "the lowest number": -min(numbers)}
        extremes |= {"the highest first number": numbers[0], "the lowest first number": -numbers[0]}
    return Measures(len(numbers) + len(letters), extremes)


def results_in_text(answer: bytes) -> list[int | str]:
    numbers, letters = _split(answer)
    return [*numbers] or [letters.decode(errors="replace")]
