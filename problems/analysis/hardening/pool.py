"""The inputs that the search keeps: each is the best so far at something."""

from collections.abc import Iterable, Iterator, Sequence

from problems.analysis.hardening.candidates import Candidate
from problems.analysis.hardening.state import Hardening
from problems.analysis.search.extremes import LARGEST_ANSWER

_MOST_BYTES = 8 << 20
_MOST_CANDIDATES = 600


def traits_of(candidate: Candidate) -> list[str]:
    """A varied set has some of every size, of every kind of answer, and of every pair of them."""
    return [f"size {candidate.size_class}", f"answer {candidate.answer_class}", candidate.kind]


def admit(state: Hardening, newcomers: Iterable[Candidate]) -> None:
    by_input = {each.probe.data.input: each for each in state.pool}
    for newcomer in newcomers:
        if old := by_input.pop(newcomer.probe.data.input, None):
            newcomer.kills |= old.kills
            newcomer.is_shrunk |= old.is_shrunk
            newcomer.has_met_mutants |= old.has_met_mutants
            newcomer.scores = old.scores | newcomer.scores
        by_input[newcomer.probe.data.input] = newcomer
    state.pool = keep_best(by_input.values(), [each.subtlety for each in state.mutants])


def sensitivity(candidate: Candidate, subtleties: Sequence[float]) -> float:
    return sum(subtleties[index] for index in candidate.kills)


def keep_best(candidates: Iterable[Candidate], subtleties: Sequence[float]) -> list[Candidate]:
    """Those that win a contest. A tie goes to the later, so that a search that is stuck moves."""
    candidates = list(candidates)
    best: dict[tuple[object, ...], tuple[float, int]] = {}
    for position, candidate in enumerate(candidates):
        for contest, score in _contests(candidate, subtleties):
            best[contest] = max(best.get(contest, (score, position)), (score, position))
    kept = {position for contest, (_, position) in best.items() if contest[0] == "needed"}
    kept |= {position for position, each in enumerate(candidates) if each.is_shrunk}
    sizes = [len(each.probe.data.input) + len(each.probe.data.answer) for each in candidates]
    room = _MOST_BYTES - sum(sizes[position] for position in kept)
    for position in sorted(
        {position for _, position in best.values()} - kept, key=sizes.__getitem__
    ):
        room -= sizes[position]
        if room >= 0 and len(kept) < _MOST_CANDIDATES:
            kept.add(position)
    return [candidates[position] for position in sorted(kept)]


def _contests(
    candidate: Candidate, subtleties: Sequence[float]
) -> Iterator[tuple[tuple[object, ...], float]]:
    sensitive, size_class = sensitivity(candidate, subtleties), candidate.size_class
    yield ("kind", candidate.kind), sensitive
    yield ("answer for its size", size_class), candidate.scores[LARGEST_ANSWER]
    for measure, score in candidate.scores.items():
        yield ("needed", measure), score
    for index in candidate.kills:
        yield ("needed", index), -len(candidate.probe.data.input)
        if subtleties[index]:
            yield ("kill", index, size_class), sensitive
