"""Entries in a problem's history, which is that of Django's admin."""

from django.contrib.admin.models import CHANGE, LogEntry
from django.contrib.contenttypes.models import ContentType
from django.db.models import Max, QuerySet

from problems.models import Problem


def record(user_id: int, problem: Problem, message: str, action: int = CHANGE) -> None:
    LogEntry.objects.log_actions(user_id, [problem], action, message)


def history_of(problem: Problem) -> QuerySet[LogEntry]:
    """Newest first."""
    kind = ContentType.objects.get_for_model(problem)
    return LogEntry.objects.filter(content_type=kind, object_id=str(problem.id))


def last_change_id() -> int:
    """Of any history. Later entries have larger ones."""
    return int(LogEntry.objects.aggregate(last=Max("id", default=0))["last"])
