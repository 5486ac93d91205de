"""Which explanations a judging can have, and queueing them: after its verdict, or on request."""

from django.db import transaction

from problems.analysis.changes.listing import LANGUAGES as CHANGEABLE
from problems.analysis.diagnosis.findings import SIGNS_OF_A_HANG, needs_diagnosis
from problems.analysis.growth.findings import can_measure_growth
from problems.grading.results import Verdict
from sandbox.languages import LANGUAGES
from submissions.access import growth_of
from submissions.intake.rate_limit import check_room_to_explain
from submissions.intake.refusals import RefusedError
from submissions.models import Diagnosis, GrowthMeasurement, Job, Judging, LineSearch
from submissions.queue.leases import enqueue

_FAILURES = (Verdict.WRONG_ANSWER, Verdict.RUNTIME_ERROR, *SIGNS_OF_A_HANG)
_KINDS = {
    Diagnosis: Job.Kind.DIAGNOSIS,
    LineSearch: Job.Kind.LINE,
    GrowthMeasurement: Job.Kind.GROWTH,
}


def why_no_line(judging: Judging) -> str:
    """Empty, here and below, if it can be asked for."""
    if judging.verdict == Verdict.ACCEPTED:
        return "This submission passes, so it has no line to mend."
    if judging.submission.language not in CHANGEABLE:
        titles = ", ".join(each.title for name, each in LANGUAGES.items() if name in CHANGEABLE)
        return f"The line can be found only in these languages: {titles}."
    return why_not_run(judging)


def why_not_run(judging: Judging) -> str:
    if not judging.is_finished:
        return "This submission has no verdict yet. Ask again when it has."
    if judging.verdict not in (Verdict.ACCEPTED, *_FAILURES):
        return f"This submission was not run: its verdict is {Verdict(judging.verdict).label}."
    return ""


def ask_for(model: type[LineSearch | GrowthMeasurement], judging: Judging) -> bool:
    """False if it had been started already. Raises RefusedError."""
    if reason := why_no_line(judging) if model is LineSearch else why_not_run(judging):
        raise RefusedError(reason)
    with transaction.atomic():
        # Of two requests that come together, the second must see the first one's row.
        Judging.objects.select_for_update(no_key=True).filter(pk=judging.pk).exists()
        model.objects.filter(judging=judging.pk, is_abandoned=True).delete()
        if model.objects.filter(judging=judging.pk).exists():
            return False
        check_room_to_explain(judging.submission.user_id)
        _queue(model, judging, Job.Priority.PROMPT)
    return True


def follow_verdict(
    judging: Judging, verdict: Verdict, *, is_solve: bool, priority: int = Job.Priority.PROMPT
) -> None:
    """Call it in the transaction that stores the verdict. A solve is one that earns a rating."""
    task = judging.revision.task
    # Before the diagnosis, which takes over the name of a slow trap.
    if (is_solve or verdict is Verdict.TIME_LIMIT_EXCEEDED) and can_measure_growth(task):
        _queue(GrowthMeasurement, judging, Job.Priority.FOLLOW_UP if is_solve else priority)
    if needs_diagnosis(task, verdict) and judging.revision.reference:
        _queue(Diagnosis, judging, priority)


def follow_rejudge(old: Judging, new: Judging) -> None:
    """Moves over what is still true. Nobody waits for the rest, so it is long work."""
    if old.verdict != new.verdict:
        follow_verdict(new, Verdict(new.verdict), is_solve=False, priority=Job.Priority.LONG)
        return
    is_same_task = old.revision.task == new.revision.task
    if (growth := growth_of(old)) is not None:
        is_true = is_same_task and old.revision.reference == new.revision.reference
        if growth.is_finished and is_true:
            GrowthMeasurement.objects.filter(judging=old.pk).update(judging=new)
        else:
            _queue(GrowthMeasurement, new, Job.Priority.LONG)
    if is_same_task:
        Diagnosis.objects.filter(judging=old.pk, is_finished=True).update(judging=new)
    # A change was confirmed on one revision's cases only.
    if old.revision_id == new.revision_id:
        LineSearch.objects.filter(judging=old.pk, is_finished=True).update(judging=new)


def _queue(
    model: type[Diagnosis | LineSearch | GrowthMeasurement], judging: Judging, priority: int
) -> None:
    submission = judging.submission
    model.objects.create(judging=judging)
    enqueue(_KINDS[model], judging.pk, submission.user_id, submission.language, priority)
