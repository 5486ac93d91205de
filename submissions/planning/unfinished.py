"""Where a learner stopped: their latest draft or attempt on a problem that is still open."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime, timedelta

from django.db.models import Exists, OuterRef, Q
from django.utils import timezone

from problems.store.listing import Entry, Listing
from submissions.access import visible_problems
from submissions.drafts.models import DraftVersion
from submissions.drafts.versions import INPUTS
from submissions.models import Progress, Submission
from submissions.planning.steps import Kind
from submissions.progress.records import progress_of

_LONGEST_PAUSE = timedelta(days=30)


@dataclass(frozen=True)
class Unfinished:
    problem: Entry
    stopped_at: datetime
    attempts: int
    is_review: bool


def unfinished_work(
    user_id: int, listing: Listing, skipped: Mapping[str, str]
) -> Unfinished | None:
    """None too if they have since skipped it. `skipped` is their plan's."""
    finished = Progress.objects.filter(
        Q(solved_at__isnull=False) | Q(marked_solved_at__isnull=False),
        user=user_id,
        problem=OuterRef("problem"),
        review_started_at=None,
    )
    visible = visible_problems(user_id).filter(id=OuterRef("problem"))
    is_open = Q(~Exists(finished), Exists(visible), user=user_id)
    since = timezone.now() - _LONGEST_PAUSE
    drafts = DraftVersion.objects.filter(is_open, saved_at__gt=since, text__isnull=False)
    attempts = Submission.objects.filter(is_open, created_at__gt=since)
    latest = [
        *drafts.exclude(kind=INPUTS).order_by("-saved_at").values_list("saved_at", "problem")[:1],
        *attempts.order_by("-created_at").values_list("created_at", "problem")[:1],
    ]
    if not latest:
        return None
    moment, problem_id = max(latest)
    if (entry := listing.entries.get(problem_id)) is None:
        return None
    skipped_at = skipped.get(f"{Kind.PROBLEM}:{entry.slug}")
    if skipped_at and datetime.fromisoformat(skipped_at) >= moment:
        return None
    progress = progress_of(user_id, problem_id)
    started_at = progress.review_started_at
    return Unfinished(entry, max(moment, started_at or moment), progress.attempts, bool(started_at))
