"""Entries in a problem's history, which is that of Django's admin."""

from django.contrib.admin.models import CHANGE, LogEntry

from problems.models import Problem


def record(user_id: int, problem: Problem, message: str, action: int = CHANGE) -> None:
    LogEntry.objects.log_actions(user_id, [problem], action, message)
