"""Fills an empty SQLite database with learners, problems and a year of their work.

One row of each table is made through the ORM, and SQL copies it, changing some columns.
"""

from dataclasses import dataclass
from datetime import timedelta

from django.db import connection, transaction
from django.db.models import Model
from django.utils import timezone

from judge.users.models import User
from problems.grading.results import CaseResult, Verdict
from problems.lessons.bundled import load_lessons_and_lists
from problems.lessons.roadmap import load_patterns
from problems.models import Problem, Revision
from submissions.drafts.models import DraftVersion
from submissions.models import (
    AcceptedTime,
    Diagnosis,
    Judging,
    Progress,
    Status,
    Submission,
    case_results,
)
from submissions.planning.plans import set_goal
from submissions.planning.timetable import Goal

TYPICAL_LEARNER, BUSIEST_LEARNER = 2, 3
_TOPICS = 60


@dataclass(frozen=True)
class Size:
    users: int
    problems: int
    submissions: int


@transaction.atomic
def populate(problem: Problem, size: Size) -> None:
    """Every learner tries `problem` and then others, three times each, the third with success.

    The busiest learner has made a hundredth of all submissions.
    """
    revision = problem.published_revision
    user = User.objects.create_user("learner-1", time_zone="Europe/Berlin")
    _copy(user, _numbers(size.users), username="'learner-' || n")
    _copy(revision, _numbers(size.problems), problem_id="n")
    topics = ", ".join(f"'Topic ' || (n * {step} % {_TOPICS})" for step in (1, 7, 11))
    _copy(
        problem,
        _numbers(size.problems),
        slug="'problem-' || n",
        title="'Problem ' || n",
        difficulty="CASE n % 4 WHEN 0 THEN 'easy' WHEN 1 THEN 'hard' ELSE 'medium' END",
        topics=f"json_array({topics})",
        published_revision_id="n",
    )
    _add_submissions(user, revision, size)
    _add_progress(user, revision)


@transaction.atomic
def add_roadmap() -> None:
    """Adds the bundled roadmap, with a stand-in for each of its problems.

    The typical and the busiest learner have solved a third of it, begun one more problem, and
    have six weeks left.
    """
    load_lessons_and_lists()
    original, now = Problem.objects.earliest("id"), timezone.now()
    problems = Problem.objects.bulk_create(
        Problem(
            slug=slug,
            title=slug,
            difficulty=("easy", "medium", "medium", "hard")[4 * place // len(pattern.problems)],
            published_revision_id=original.published_revision_id,
        )
        for pattern in load_patterns()
        for place, slug in enumerate(pattern.problems)
        if slug != original.slug
    )
    solved = problems[::3]
    for user_id in (TYPICAL_LEARNER, BUSIEST_LEARNER):
        Progress.objects.bulk_create(
            Progress(
                user_id=user_id,
                problem=problem,
                attempts=1 + number % 5,
                attempts_to_solve=1 + number % 5,
                solved_at=now - timedelta(number),
                review_due_at=now + timedelta(number - 5),
            )
            for number, problem in enumerate(solved)
        )
        DraftVersion.objects.create(
            user_id=user_id, problem=problems[1], kind="python", typed_at_ms=0, text="pass"
        )
        set_goal(user_id, Goal(now.date() + timedelta(weeks=6), 7))


def _add_submissions(user: User, revision: Revision, size: Size) -> None:
    source = revision.reference.source
    submission = Submission.objects.create(
        user=user, problem=revision.problem, language="python", source=source
    )
    # Learners take turns, so each one's rows lie scattered over the whole table.
    others = "(n - n / 100)"
    turns = f"""
        SELECT n, iif(n % 100, {others} % {size.users} + 1, {BUSIEST_LEARNER}) AS who,
            iif(n % 100, {others} / {size.users}, n / 100) AS turn
        FROM ({_numbers(size.submissions)})"""
    _copy(
        submission,
        turns,
        user_id="who",
        problem_id=f"iif(turn < 3, 1, (turn / 3 * 7 + who) % {size.problems} + 1)",
        created_at=f"datetime('now', (365.0 * n / {size.submissions} - 365) || ' days')",
    )
    cases = [CaseResult(Verdict.ACCEPTED, 1, 9000)] * revision.case_count
    judging = Judging.objects.create(
        submission=submission,
        revision=revision,
        status=Status.FINISHED,
        verdict=Verdict.ACCEPTED,
        passed=len(cases),
        total=len(cases),
        memory_kb=9000,
        packed_cases=case_results.pack(cases),
    )
    _copy(
        judging,
        f"SELECT n, turn, problem_id FROM ({turns}) JOIN submissions_submission ON id = n",
        submission_id="n",
        revision_id="problem_id",
        verdict="iif(turn % 3 = 2, 'accepted', 'wrong_answer')",
        time_ms="2 + n * n % 23",
    )
    diagnosis = Diagnosis.objects.create(
        judging=judging, is_finished=True, explanation=revision.traps.first().explanation
    )
    failed = "SELECT id AS n FROM submissions_judging WHERE verdict != 'accepted'"
    _copy(diagnosis, failed, judging_id="n", trap="iif(n % 7 < 3, '', 'trap-' || (n % 11))")


def _add_progress(user: User, revision: Revision) -> None:
    pairs = """
        SELECT NULL AS n, user_id AS who, problem_id AS which, count(*) AS tries,
            min(iif(verdict = 'accepted', s.created_at, NULL)) AS solved
        FROM submissions_submission s JOIN submissions_judging ON submission_id = s.id
        WHERE user_id > 1 GROUP BY user_id, problem_id"""
    _copy(
        Progress.objects.create(user=user, problem=revision.problem),
        pairs,
        user_id="who",
        problem_id="which",
        attempts="tries",
        solved_at="solved",
        attempts_to_solve="iif(solved IS NULL, 0, 3)",
        review_due_at="datetime(solved, '+200 days')",
    )
    _copy(
        AcceptedTime.objects.create(user=user, revision=revision, language="python", time_ms=5),
        "SELECT NULL AS n, user_id AS who, problem_id AS which FROM submissions_progress"
        " WHERE solved_at IS NOT NULL",
        user_id="who",
        revision_id="which",
        time_ms="2 + who * who % 23",
    )


def _numbers(last: int) -> str:
    counting = f"SELECT 2 UNION ALL SELECT n + 1 FROM numbers WHERE n < {last}"
    return f"WITH RECURSIVE numbers(n) AS ({counting}) SELECT n FROM numbers"


def _copy(row: Model, source: str, **changes: str) -> None:
    """Makes a copy for each row of the query `source`, whose column `n` is the copy's id."""
    table, changes = row._meta.db_table, {"id": "n", **changes}
    columns = [field.column for field in row._meta.concrete_fields]
    values = ", ".join(changes.get(name, f'original."{name}"') for name in columns)
    names = ", ".join(f'"{name}"' for name in columns)
    kept = ", ".join(f'"{name}"' for name in columns if name not in changes)
    with connection.cursor() as cursor:
        cursor.execute(
            f"INSERT INTO {table} ({names}) SELECT {values} FROM ({source}) CROSS JOIN"
            f" (SELECT {kept} FROM {table} WHERE {row._meta.pk.column} = {row.pk}) AS original"
        )
