"""The named mistakes that a learner has made more than once."""

from dataclasses import dataclass

from submissions.models import Diagnosis, Submission

_MOST_MISTAKES = 5
# A mistake that is not among this many latest submissions has been outgrown.
_SUBMISSIONS_READ = 200


@dataclass
class Mistake:
    """`explanation` and `submission_id` are of its latest time. `problems` holds slugs."""

    trap: str
    explanation: str
    submission_id: int
    count: int
    problems: list[str]


def repeated_mistakes(user_id: int) -> list[Mistake]:
    """The most frequent first. Traps of one name are one mistake, whichever problem has them."""
    latest = Submission.objects.filter(user=user_id).order_by("-created_at")[:_SUBMISSIONS_READ]
    named = Diagnosis.objects.filter(
        judging__submission__in=latest, judging__is_current=True, trap__gt=""
    )
    rows = named.order_by("-judging__submission__created_at").values_list(
        "trap",
        "explanation",
        *(f"judging__submission__{name}" for name in ("id", "problem__slug", "source")),
    )
    mistakes: dict[str, Mistake] = {}
    seen = set()
    for trap, explanation, submission_id, slug, source in rows:
        # The same file sent again, however it is spaced, is the mistake made once.
        if (file := (trap, slug, "".join(source.split()))) in seen:
            continue
        seen.add(file)
        mistake = mistakes.setdefault(trap, Mistake(trap, explanation, submission_id, 0, []))
        mistake.count += 1
        if slug not in mistake.problems:
            mistake.problems.append(slug)
    repeated = [mistake for mistake in mistakes.values() if mistake.count > 1]
    return sorted(repeated, key=lambda mistake: -mistake.count)[:_MOST_MISTAKES]
