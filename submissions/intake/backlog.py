"""How much of one user's work may wait. A rate alone lets work pile up that is slow to judge."""

from django.conf import settings

from submissions.intake.rate_limit import parse_rates
from submissions.intake.refusals import TooFrequentError
from submissions.models import Job, Run, Submission

MOST_WAITING = 30
_RETRY_SECONDS = 5
_JOBS = {Submission: (Job.Kind.JUDGING, Job.Kind.DIAGNOSIS), Run: (Job.Kind.RUN,)}


def check_backlog(model: type[Submission | Run], user_id: int) -> None:
    """A burst that the rate allows always fits, and with no rate there is no bound."""
    if not (rates := parse_rates(settings.SUBMIT_RATE)):
        return
    most = max(MOST_WAITING, min(rate.amount for rate in rates))
    # The diagnoses that follow a rejudge are not the learner's doing.
    own = Job.objects.filter(user=user_id, kind__in=_JOBS[model], priority__lt=Job.Priority.LONG)
    if own.count() >= most:
        raise TooFrequentError(
            f"The judge is still working on {most:,} of your {model._meta.verbose_name_plural}, "
            "which is the limit. Try again when one has finished.",
            _RETRY_SECONDS,
        )
