"""`ladder worker`: judges, in the languages that this machine has."""

import os
import socket
import sys
from argparse import SUPPRESS
from multiprocessing.util import get_temp_dir
from typing import Any

from django.core.management.base import CommandParser

from judge.management.base import LadderCommand
from judge.management.services import stop_if_redis_refuses
from judge.management.toolchains import add_workers_option, prepare_to_judge
from submissions.models import Worker


class Command(LadderCommand):
    help = "Run a worker alone."

    def add_arguments(self, parser: CommandParser) -> None:
        add_workers_option(parser)
        parser.add_argument("--prepared-as", help=SUPPRESS)

    def handle(self, *, workers: int, prepared_as: str | None, **_: Any) -> None:
        name = prepared_as or f"{socket.gethostname()}:{os.getpid()}"
        if not prepared_as:
            stop_if_redis_refuses()
            prepare_to_judge(name)

        from submissions.worker.pools import run_worker

        # Celery's pools each make a temporary folder, and the forked one ends without removing its
        # own. Made here, one folder serves both, and goes when this process ends.
        get_temp_dir()
        sys.exit(run_worker(name, Worker.objects.get(name=name).languages, workers))
