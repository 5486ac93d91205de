"""`ladder rejudge`: judges a problem's submissions again, here and behind all other work."""

import os
from dataclasses import asdict
from typing import Any

from django.core.management.base import CommandError, CommandParser

from judge.management.base import LadderCommand, UsageError, add_json_option
from judge.management.problem_argument import find_stored
from judge.management.progress_bar import progress_bar
from judge.management.toolchains import prepare_to_run
from problems.models import Problem
from sandbox.errors import SandboxError
from sandbox.execution.health import check_language
from sandbox.languages import LANGUAGES
from submissions.operations.base import SLICE_SECONDS, OperationError
from submissions.operations.rejudging import Rejudge, judge_some, start_rejudge, store_verdicts
from submissions.worker.background import NICENESS


class Command(LadderCommand):
    help = "Judge a problem's submissions again on its published revision."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("slug", metavar="SLUG")
        add_json_option(parser)

    def handle(self, *, slug: str, json: bool, **_: Any) -> None:
        prepare_to_run()
        problem = find_stored(slug)
        os.nice(NICENESS)
        state = _start(problem)
        try:
            with progress_bar() as show:
                while state.languages:
                    store_verdicts(state, judge_some(state, SLICE_SECONDS))
                    show(state.progress)
        except (OperationError, SandboxError) as error:
            raise CommandError(str(error)) from error
        if json:
            counts = {"judged": state.judged, "kept": state.kept}
            changes = [asdict(change) for change in state.changes]
            self.write_json({"revision": state.revision_number, **counts, "changes": changes})
            return
        for each in state.changes:
            before, after = each.before.label.lower(), each.after.label.lower()
            self.stdout.write(f"Submission {each.submission_id}: {before}, now {after}")
        self.stdout.write("\n".join([*state.notes, state.summary]))


def _start(problem: Problem) -> Rejudge:
    used = set(problem.submissions.values_list("language", flat=True).distinct())
    working = [name for name in used & set(LANGUAGES) if check_language(LANGUAGES[name]).ok]
    try:
        return start_rejudge(problem, working)
    except OperationError as error:
        raise UsageError(error) from error
