"""Varies and measures a list of calls. A call's own arguments vary as a function's do."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache
from random import Random
from typing import Any, NamedTuple

from problems.styles.values import TEXTS, decode_lines, encode_lines
from problems.styles.varying.arguments import measure_arguments
from problems.styles.varying.changes import Changer
from problems.styles.varying.leaf_changes import skewed
from problems.styles.varying.shapes import Shape, leaves, unfold, with_leaves
from problems.styles.varying.simpler import complexity, simpler_forms, spans
from problems.styles.varying.variations import Complexity, Measures, Variations
from problems.styles.varying.vocabulary import learn_vocabulary
from sandbox.languages.signature import SCALARS, ClassSignature, Method

# Of each method, to learn its arguments from and to measure them by.
_MOST_EXAMPLES = 500
# Beyond this, calls are only left out, and their arguments are left alone.
_FEW_CALLS = 32
# As much as a large number, so that a 0 stays only where it is part of the failure.
_COST_OF_ZERO = 100


class _Call(NamedTuple):
    name: str
    values: list[Any]


def _read(case_input: bytes) -> list[_Call]:
    return list(map(_Call, *decode_lines(case_input)))


def _write(calls: Sequence[_Call]) -> bytes:
    return encode_lines([[call.name for call in calls], [call.values for call in calls]])


class CallVariations(Variations):
    """The first call, which makes the object, stays first."""

    def __init__(
        self, signature: ClassSignature, examples: Sequence[bytes], sources: Iterable[str]
    ) -> None:
        self._methods = {each.name: each for each in signature.callables}
        calls = [call for each in examples for call in _read(each)[:_MOST_EXAMPLES]]
        self._known = {
            name: [call for call in calls if call.name == name] or [_plainest_call(method)]
            for name, method in self._methods.items()
        }
        sources = list(sources)
        self._vocabularies = {
            name: learn_vocabulary(self._methods[name], list(map(self._unfold, known)), sources)
            for name, known in self._known.items()
        }

    def complexity(self, case_input: bytes) -> Complexity:
        """Fewer calls are simpler, whatever their arguments."""
        calls = _read(case_input)
        if len(calls) > _FEW_CALLS:
            return len(calls), len(case_input), 0
        sizes, magnitudes = zip(*map(self._rank, calls), strict=True)
        # Earlier calls weigh a little more, so that keys come in the order 1, 2, 3.
        weighted = (each + each / (1000 * number) for number, each in enumerate(magnitudes, 1))
        return len(calls), sum(sizes), sum(weighted)

    def _rank(self, call: _Call) -> tuple[int, float]:
        if _has_only_integers(call):
            return len(call.values), sum(abs(x) or _COST_OF_ZERO for x in call.values)
        size, _, magnitude = complexity(self._unfold(call), self._vocabularies[call.name])
        return size, magnitude

    def simpler(self, case_input: bytes) -> Iterator[bytes | None]:
        calls = _read(case_input)
        for fewer in self._fewer(calls):
            # Both at once, since each step may cost a failing solution its sandbox.
            if len(fewer) <= _FEW_CALLS:
                yield self._ranked(fewer)
            yield _write(fewer)
        for index, call in enumerate(calls if len(calls) <= _FEW_CALLS else calls[:1]):
            for form in self._simpler_call(call):
                yield _write([*calls[:index], form, *calls[index + 1 :]])
        yield self._ranked(calls)
        if len(calls) <= _FEW_CALLS:
            yield from self._renumbered(calls)
            yield from map(_write, _without_two(calls))

    def _fewer(self, calls: list[_Call]) -> Iterator[list[_Call]]:
        first, *rest = calls
        if not rest:
            return
        # What follows the first wrong call never matters. So the last call is likely to.
        cuts = {min(len(rest), 2**power) for power in range(len(rest).bit_length() + 1)}
        yield from (calls[:-cut] for cut in sorted(cuts, reverse=True))
        *middle, last = rest
        for name in dict.fromkeys(call.name for call in middle):
            yield [first, *(call for call in middle if call.name != name), last]
        for start, end in spans(len(middle)):
            # A capacity that is given at the start may have to fall with the calls that fill it.
            for maker in (first, *_lowered(first, end - start)):
                yield [maker, *middle[:start], *middle[end:], last]
        if len(calls) <= _FEW_CALLS:
            # An earlier question, asked at the end instead, may show the failure as well.
            for index, call in enumerate(middle):
                if call.name == last.name:
                    yield [first, *middle[:index], *middle[index + 1 :], call]
            # Calls that share a first argument, such as a key, go together, and free its room.
            for subject in {repr(x.values[:1]): x.values[:1] for x in rest}.values():
                others = [call for call in rest if call.values[:1] != subject]
                yield from ([maker, *others] for maker in (first, *_lowered(first, 1)))

    def _simpler_call(self, call: _Call) -> Iterator[_Call]:
        forms = simpler_forms(
            self._unfold(call), self._methods[call.name], self._vocabularies[call.name]
        )
        return filter(None, (self._call(call.name, form) for form in forms))

    def _ranked(self, calls: list[_Call]) -> bytes | None:
        """Numbers the values of each parameter from 1, in their order."""
        used = self._integers(calls)
        return self._mapped(calls, {name: _ranks(values) for name, values in used.items()})

    def _renumbered(self, calls: list[_Call]) -> Iterator[bytes | None]:
        """Lowers numbers in all calls alike, so that a key that was used twice still is."""
        used = self._integers(calls)
        for name, values in used.items():
            yield self._mapped(calls, {name: dict.fromkeys(values, 1)})
            yield self._mapped(calls, {name: {x: rank for rank, x in enumerate(values, 1)}})
        # Parameters of different names may hold the same things, as the ends of an edge do.
        for names in dict.fromkeys([tuple(used), *((name,) for name in used)]):
            ranks = _ranks(x for name in names for x in used[name])
            yield self._mapped(calls, dict.fromkeys(names, ranks))
            for value in ranks:
                for lower in {1, 2, 3, value // 2, max(1, value - 1)}:
                    yield self._mapped(calls, {name: {value: lower} for name in names})

    def _integers(self, calls: list[_Call]) -> dict[str, list[int]]:
        """Those given to the methods, by the name of the parameter, in the order of first use."""
        used: defaultdict[str, list[int]] = defaultdict(list)
        for call in calls[1:]:
            shapes = call.values if _has_only_integers(call) else self._unfold(call)
            for parameter, shape in zip(self._methods[call.name].parameters, shapes, strict=True):
                used[parameter.name] += (x for x in leaves(shape) if type(x) is int)
        return {name: list(dict.fromkeys(values)) for name, values in used.items()}

    def _mapped(self, calls: list[_Call], numbers: dict[str, dict[int, int]]) -> bytes | None:
        def mapped(call: _Call) -> _Call | None:
            tables = [numbers.get(x.name, {}) for x in self._methods[call.name].parameters]
            if _has_only_integers(call):
                return _Call(call.name, list(map(dict.get, tables, call.values, call.values)))
            shapes = [
                with_leaves(
                    shape, [table.get(x, x) if type(x) is int else x for x in leaves(shape)]
                )
                for table, shape in zip(tables, self._unfold(call), strict=True)
            ]
            return self._call(call.name, shapes)

        changed = list(filter(None, map(mapped, calls[1:])))
        return _write([calls[0], *changed]) if len(changed) == len(calls) - 1 else None

    def changed(self, parents: Sequence[bytes], rng: Random) -> Iterator[bytes | None]:
        read = cache(_read)
        while True:
            calls, other = map(read, rng.choices(parents, k=2))
            for _ in range(rng.choice([1, 1, 2, 3, 5])):
                calls = self._change(calls, other, rng)
            yield _write(calls)

    def _change(self, calls: list[_Call], other: list[_Call], rng: Random) -> list[_Call]:
        start = rng.randint(1, len(calls))
        end = min(len(calls), start + rng.choice([1, skewed(rng, len(calls))]))
        before, span, after = calls[:start], calls[start:end], calls[end:]
        borrowed = other[rng.randint(1, len(other)) :][: skewed(rng, len(other))]
        changes: list[Callable[[], list[_Call]]] = [
            lambda: before + after,
            lambda: before + span,
            lambda: before + span + after + span,
            lambda: before + span * skewed(rng, 20) + after,
            lambda: before + rng.sample(span, len(span)) + after,
            lambda: before + borrowed + span + after,
            lambda: [self._with_new_values(calls[0], other[0], rng), *calls[1:]],
            lambda: [*before[:-1], self._with_new_values(before[-1], None, rng), *span, *after],
            lambda: [*before, self._new_call(before, rng), *span, *after],
            lambda: [*calls, self._new_call(calls, rng)],
        ]
        return rng.choice(changes)()

    def _with_new_values(self, call: _Call, other: _Call | None, rng: Random) -> _Call:
        changer = Changer(self._methods[call.name], self._vocabularies[call.name], rng)
        other = other or rng.choice(self._known[call.name])
        return self._call(call.name, changer.change(*map(self._unfold, (call, other)))) or call

    def _new_call(self, earlier: list[_Call], rng: Random) -> _Call:
        """It mostly takes up what an earlier call was given, as when a key is asked for again."""
        name = rng.choice(list(self._methods)[1:])
        call, source = rng.choice(self._known[name]), earlier[-skewed(rng, len(earlier))]
        given = list(zip(self._methods[source.name].parameters, source.values, strict=True))
        values = list(call.values)
        for index, parameter in enumerate(self._methods[name].parameters):
            alike = [value for each, value in given if each == parameter]
            alike = alike or [value for each, value in given if each.type == parameter.type]
            if alike and rng.random() < 0.7:
                values[index] = rng.choice(alike)
        return _Call(name, values)

    def _unfold(self, call: _Call) -> list[Shape]:
        return unfold(call.values, self._methods[call.name])

    def _call(self, name: str, arguments: list[Shape]) -> _Call | None:
        values = self._vocabularies[name].fold(arguments, self._methods[name])
        return None if values is None else _Call(name, values)


def _has_only_integers(call: _Call) -> bool:
    """Most calls do, and are then spared the slow unfolding of their arguments."""
    return all(type(value) is int for value in call.values)


def _ranks(values: Iterable[int]) -> dict[int, int]:
    return {value: rank for rank, value in enumerate(sorted(set(values)), 1)}


def _lowered(call: _Call, step: int) -> Iterator[_Call]:
    for index, value in enumerate(call.values):
        if type(value) is int and value >= step:
            yield _Call(call.name, [*call.values[:index], value - step, *call.values[index + 1 :]])


def _without_two(calls: list[_Call]) -> Iterator[list[_Call]]:
    """A call that undoes another, as pop does push, can only go together with it."""
    for later in range(2, len(calls)):
        for earlier in range(1, later - 1):
            yield calls[:earlier] + calls[earlier + 1 : later] + calls[later + 1 :]


def _plainest_call(method: Method) -> _Call:
    plainest = {
        **dict.fromkeys(SCALARS, 0),
        **dict.fromkeys(TEXTS, "a"),
        "double": 0.0,
        "bool": False,
    }
    return _Call(method.name, [plainest.get(each.type, []) for each in method.parameters])


def _worth_measuring(calls: list[_Call]) -> Iterator[_Call]:
    for name in dict.fromkeys(call.name for call in calls):
        alike = [call for call in calls if call.name == name]
        if _has_only_integers(alike[0]):
            columns = list(zip(*(call.values for call in alike), strict=True))
            yield from (_Call(name, list(map(end, columns))) for end in (min, max))
        else:
            yield from alike[:_MOST_EXAMPLES]


def measure_calls(signature: ClassSignature, case_input: bytes) -> Measures:
    calls, methods = _read(case_input), {each.name: each for each in signature.callables}
    counts = Counter(call.name for call in calls[1:])
    extremes: dict[str, float] = {f"the most calls of {x}": count for x, count in counts.items()}
    for call in _worth_measuring(calls):
        for measure, score in measure_arguments(methods[call.name], call.values).extremes.items():
            extremes[measure] = max(score, extremes.get(measure, score))
    return Measures(len(calls), extremes)
