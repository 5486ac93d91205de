"""The inputs that the search keeps: each is the best so far at something."""

from collections.abc import Iterable, Iterator, Sequence

from problems.analysis.hardening.measured_inputs import LARGEST_ANSWER, Specimen
from problems.analysis.hardening.state import Hardening

_MOST_BYTES = 8 << 20
_MOST_SPECIMENS = 600


def traits_of(specimen: Specimen) -> list[str]:
    """A varied set has some of every size, of every kind of answer, and of every pair of them."""
    return [f"size {specimen.size_class}", f"answer {specimen.answer_class}", specimen.niche]


def admit(state: Hardening, newcomers: Iterable[Specimen]) -> None:
    by_input = {each.probe.data.input: each for each in state.pool}
    for newcomer in newcomers:
        if old := by_input.pop(newcomer.probe.data.input, None):
            newcomer.kills |= old.kills
            newcomer.is_shrunk |= old.is_shrunk
            newcomer.has_met_mutants |= old.has_met_mutants
            newcomer.scores = old.scores | newcomer.scores
        by_input[newcomer.probe.data.input] = newcomer
    state.pool = champions(by_input.values(), [each.subtlety for each in state.mutants])


def sensitivity(specimen: Specimen, subtleties: Sequence[float]) -> float:
    return sum(subtleties[index] for index in specimen.kills)


def champions(specimens: Iterable[Specimen], subtleties: Sequence[float]) -> list[Specimen]:
    """Of equals the later wins, so that the search can drift across a plateau."""
    specimens = list(specimens)
    best: dict[tuple[object, ...], tuple[float, int]] = {}
    for position, specimen in enumerate(specimens):
        for contest, score in _contests(specimen, subtleties):
            best[contest] = max(best.get(contest, (score, position)), (score, position))
    kept = {position for contest, (_, position) in best.items() if contest[0] == "needed"}
    kept |= {position for position, each in enumerate(specimens) if each.is_shrunk}
    sizes = [len(each.probe.data.input) + len(each.probe.data.answer) for each in specimens]
    room = _MOST_BYTES - sum(sizes[position] for position in kept)
    for position in sorted(
        {position for _, position in best.values()} - kept, key=sizes.__getitem__
    ):
        room -= sizes[position]
        if room >= 0 and len(kept) < _MOST_SPECIMENS:
            kept.add(position)
    return [specimens[position] for position in sorted(kept)]


def _contests(
    specimen: Specimen, subtleties: Sequence[float]
) -> Iterator[tuple[tuple[object, ...], float]]:
    sensitive, size_class = sensitivity(specimen, subtleties), specimen.size_class
    yield ("niche", specimen.niche), sensitive
    yield ("answer for its size", size_class), specimen.scores[LARGEST_ANSWER]
    for measure, score in specimen.scores.items():
        yield ("needed", measure), score
    for index in specimen.kills:
        yield ("needed", index), -len(specimen.probe.data.input)
        if subtleties[index]:
            yield ("kill", index, size_class), sensitive
