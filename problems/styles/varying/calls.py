"""Varies and measures a list of calls. A call's own arguments vary as a function's do."""

from collections import Counter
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
        ranks = [complexity(self._unfold(x), self._vocabularies[x.name]) for x in calls]
        return len(calls), sum(rank[0] for rank in ranks), sum(rank[2] for rank in ranks)

    def simpler(self, case_input: bytes) -> Iterator[bytes | None]:
        calls = _read(case_input)
        first, *rest = calls
        for start, end in spans(len(rest)):
            yield _write([first, *rest[:start], *rest[end:]])
        for name in dict.fromkeys(call.name for call in rest):
            yield _write([call for call in calls if call.name != name])
        # A size that is given at the start is often what makes so many calls necessary.
        for index, call in enumerate(calls if len(calls) <= _FEW_CALLS else [first]):
            method, vocabulary = self._methods[call.name], self._vocabularies[call.name]
            for form in simpler_forms(self._unfold(call), method, vocabulary):
                yield self._fold([*calls[:index], self._call(call.name, form), *calls[index + 1 :]])
        if len(calls) <= _FEW_CALLS:
            yield from self._renumbered(calls)
            yield from self._without_two(calls)

    def _without_two(self, calls: list[_Call]) -> Iterator[bytes | None]:
        """A call that undoes another, as pop does push, can only go together with it."""
        for later in range(2, len(calls)):
            for earlier in range(1, later - 1):
                yield _write(calls[:earlier] + calls[earlier + 1 : later] + calls[later + 1 :])

    def _renumbered(self, calls: list[_Call]) -> Iterator[bytes | None]:
        """Lowers numbers in all calls alike, so that a key that was used twice still is."""
        used = sorted({x for call in calls[1:] for x in self._leaves(call) if type(x) is int})
        yield self._mapped(calls, {value: rank for rank, value in enumerate(used, 1)})
        for value in used:
            for lower in {0, 1, 2, value // 2, value - 1}:
                yield self._mapped(calls, {value: lower})

    def _mapped(self, calls: list[_Call], numbers: dict[int, int]) -> bytes | None:
        def mapped(shape: Shape) -> Shape:
            cells = [numbers.get(x, x) if type(x) is int else x for x in leaves(shape)]
            return with_leaves(shape, cells)

        changed = (self._call(x.name, list(map(mapped, self._unfold(x)))) for x in calls[1:])
        return self._fold([calls[0], *changed])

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

    def _leaves(self, call: _Call) -> list[Any]:
        return [leaf for shape in self._unfold(call) for leaf in leaves(shape)]

    def _call(self, name: str, arguments: list[Shape]) -> _Call | None:
        values = self._vocabularies[name].fold(arguments, self._methods[name])
        return None if values is None else _Call(name, values)

    def _fold(self, calls: Sequence[_Call | None]) -> bytes | None:
        return _write(list(filter(None, calls))) if all(calls) else None


def _plainest_call(method: Method) -> _Call:
    plainest = {
        **dict.fromkeys(SCALARS, 0),
        **dict.fromkeys(TEXTS, "a"),
        "double": 0.0,
        "bool": False,
    }
    return _Call(method.name, [plainest.get(each.type, []) for each in method.parameters])


def measure_calls(signature: ClassSignature, case_input: bytes) -> Measures:
    calls, methods = _read(case_input), {each.name: each for each in signature.callables}
    counts = Counter(call.name for call in calls[1:])
    extremes: dict[str, float] = {f"the most calls of {x}": count for x, count in counts.items()}
    for call in calls[:_MOST_EXAMPLES]:
        for measure, score in measure_arguments(methods[call.name], call.values).extremes.items():
            extremes[measure] = max(score, extremes.get(measure, score))
    return Measures(len(calls), extremes)
