"""All of a learner's data as one JSON document.

Each table names its columns, so that one added later is never given out unawares. A test fails
on any model or column that belongs to a user and is not accounted for.
"""

import json
from collections.abc import AsyncIterator, Iterator
from dataclasses import asdict, dataclass, field
from tempfile import TemporaryFile
from typing import IO, Any

from allauth.account.models import EmailAddress
from allauth.socialaccount.models import SocialAccount
from django.contrib.admin.models import LogEntry
from django.core.serializers.json import DjangoJSONEncoder
from django.db.models import Model
from django.http import StreamingHttpResponse
from django.utils import timezone

from judge.users.models import ApiToken, User
from submissions.drafts.models import DraftVersion
from submissions.models import (
    AcceptedTime,
    Diagnosis,
    GrowthMeasurement,
    Judging,
    LineSearch,
    Note,
    Operation,
    Progress,
    Review,
    Run,
    RunTrace,
    Submission,
    VerdictChange,
    case_results,
)
from submissions.own_lists.models import ListedProblem, OwnList
from submissions.planning.models import StudyPlan
from submissions.progress.lessons.models import LessonProgress

_ROWS_A_QUERY = 100
_CHUNK_BYTES = 256 * 1024
_OUTCOME = (
    "status verdict passed total time_ms memory_kb created_at finished_at message hint details"
)
_EXPLANATION = "judging is_finished is_abandoned report"


@dataclass(frozen=True)
class Table:
    """`owner` is the lookup of a row's user. `renamed` maps further keys to their lookups."""

    model: type[Model]
    owner: str
    columns: str
    renamed: dict[str, str] = field(default_factory=dict)

    @property
    def lookups(self) -> dict[str, str]:
        return self.renamed | {name: name for name in self.columns.split()}


TABLES = {
    "account": Table(
        User,
        "id",
        "id username first_name last_name email time_zone date_joined last_login"
        " is_active is_staff is_superuser",
    ),
    "email_addresses": Table(EmailAddress, "user", "email verified primary"),
    "connections": Table(SocialAccount, "user", "provider uid date_joined last_login extra_data"),
    "api_tokens": Table(ApiToken, "user", "name prefix is_for_metrics created_at last_used_at"),
    "groups": Table(User.groups.through, "user", "", {"name": "group__name"}),
    "permissions": Table(
        User.user_permissions.through, "user", "", {"name": "permission__codename"}
    ),
    "progress": Table(
        Progress,
        "user",
        "attempts solved_at attempts_to_solve hints_to_solve hint_times line_times gave_up_at"
        " marked_solved_at is_bookmarked wants_reviews review_due_at review_started_at"
        " review_hints review_gave_up",
        {"problem": "problem__slug"},
    ),
    "notes": Table(
        Note, "progress__user", "text version updated_at", {"problem": "progress__problem__slug"}
    ),
    "drafts": Table(
        DraftVersion,
        "user",
        "kind review key typed_at_ms saved_at text",
        {"problem": "problem__slug"},
    ),
    "lists": Table(OwnList, "user", "id name created_at"),
    "listed_problems": Table(
        ListedProblem,
        "own_list__user",
        "position",
        {"list": "own_list", "problem": "problem__slug"},
    ),
    "reviews": Table(
        Review,
        "progress__user",
        "started_at finished_at attempts hints rating",
        {"problem": "progress__problem__slug"},
    ),
    "lessons": Table(
        LessonProgress, "user", "answered choices is_read updated_at", {"lesson": "lesson_slug"}
    ),
    "plans": Table(StudyPlan, "user", "interview_on hours_a_week weekdays skipped agenda"),
    "submissions": Table(
        Submission, "user", "id language created_at source", {"problem": "problem__slug"}
    ),
    "judgings": Table(
        Judging,
        "submission__user",
        f"id submission is_current {_OUTCOME}",
        {"revision": "revision__number", "cases": "packed_cases"},
    ),
    "verdict_changes": Table(
        VerdictChange, "user", "submission before after reason changed_at is_seen"
    ),
    "diagnoses": Table(
        Diagnosis,
        "judging__submission__user",
        "judging is_finished trap explanation counterexample",
    ),
    "lines": Table(LineSearch, "judging__submission__user", _EXPLANATION),
    "growths": Table(GrowthMeasurement, "judging__submission__user", _EXPLANATION),
    "runs": Table(
        Run,
        "user",
        f"id language source inputs is_traced {_OUTCOME}",
        {
            "problem": "revision__problem__slug",
            "revision": "revision__number",
            "cases": "packed_cases",
        },
    ),
    "traces": Table(RunTrace, "run__user", "run", {"traces": "inputs"}),
    "compared_times": Table(
        AcceptedTime,
        "user",
        "language time_ms",
        {"problem": "revision__problem__slug", "revision": "revision__number"},
    ),
    # The rest of these two is the site's, and may hold hidden cases or name other people.
    "admin_operations": Table(
        Operation, "user", "kind stage created_at finished_at", {"problem": "problem__slug"}
    ),
    "admin_actions": Table(
        LogEntry, "user", "action_time action_flag", {"kind": "content_type__model"}
    ),
}


def export_response(user: User) -> StreamingHttpResponse:
    """Goes through a temporary file, so that memory does not grow with the data."""
    file = TemporaryFile()  # noqa: SIM115 (closed once it is sent)
    file.writelines(piece.encode() for piece in _document(user))
    headers = {
        "Content-Length": str(file.tell()),
        "Content-Disposition": f'attachment; filename="ladder-{timezone.localdate()}.json"',
        "Cache-Control": "no-store",
    }
    return StreamingHttpResponse(_chunks(file), content_type="application/json", headers=headers)


def _document(user: User) -> Iterator[str]:
    yield f'{{"format": 1, "exported_at": "{timezone.now().isoformat()}"'
    for name, table in TABLES.items():
        yield f',\n"{name}": ['
        for position, row in enumerate(_rows(table, user)):
            yield ",\n  " if position else "\n  "
            yield json.dumps(row, cls=DjangoJSONEncoder)
        yield "]"
    yield "}\n"


def _rows(table: Table, user: User) -> Iterator[dict[str, Any]]:
    lookups = table.lookups
    own = table.model._default_manager.filter(**{table.owner: user.pk}).order_by("pk")
    for values in own.values_list(*lookups.values()).iterator(_ROWS_A_QUERY):
        row = dict(zip(lookups, values, strict=True))
        if "cases" in row:
            row["cases"] = [asdict(case) for case in case_results.unpack(row["cases"])]
        if "traces" in row:
            row["traces"] = json.loads(row["traces"])
        yield row


async def _chunks(file: IO[bytes]) -> AsyncIterator[bytes]:
    # Django would read a plain iterator whole before sending any of it.
    with file:
        file.seek(0)
        while chunk := file.read(_CHUNK_BYTES):
            yield chunk
