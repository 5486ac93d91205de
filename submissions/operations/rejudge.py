"""A rejudge as an operation: each slice goes to a worker that has its language."""

from submissions.intake.availability import language_availability
from submissions.judging.rejudging import Rejudge, judge_some, start_rejudge, store_verdicts
from submissions.models import Operation
from submissions.operations.history import record
from submissions.operations.slices import SLICE_SECONDS, Ending, Finished, Unfinished, pack, unpack
from submissions.operations.target_revision import problem_of


def rejudge(operation: Operation) -> Ending:
    problem = problem_of(operation)
    if state := unpack(Rejudge, operation):
        results = judge_some(state, SLICE_SECONDS)
    else:
        languages = [name for name, each in language_availability().items() if each.is_available]
        state, results = start_rejudge(problem, languages), {}

    def store() -> Unfinished | Finished:
        store_verdicts(state, results)
        if state.languages:
            return Unfinished(pack(state), state.progress, state.languages[0])
        record(operation.user_id, problem, state.summary)
        return Finished(state.summary, state.notes, pack(state))

    return store
