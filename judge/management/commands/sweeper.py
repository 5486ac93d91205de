"""`ladder sweeper`: takes back dead workers' jobs, replaces lost messages, clears ended logins."""

import signal
import sys
from argparse import SUPPRESS
from typing import Any

from django.contrib.sessions.backends.db import SessionStore
from django.core.management.base import CommandParser

from judge.hosting.preparing import migrate
from judge.management.base import LadderCommand
from judge.management.services import stop_if_redis_refuses


class Command(LadderCommand):
    help = "Run the sweeper alone."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--prepared", action="store_true", help=SUPPRESS)

    def handle(self, *, prepared: bool, **_: Any) -> None:
        signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))
        if not prepared:
            stop_if_redis_refuses()
            migrate()

        from judge.accounts.rate_limits import delete_expired_events
        from judge.kept_forms.keeping import delete_old_forms
        from submissions.worker.sweeper import keep_sweeping

        keep_sweeping(SessionStore.clear_expired, delete_expired_events, delete_old_forms)
