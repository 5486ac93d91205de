"""The steps from an empty problem to a published one, and how far a problem has come."""

import re
from dataclasses import dataclass

from django.db.models import Count, Q

from problems.analysis.hardening.needs import Lack, find_lack
from problems.definition.solution import role_of
from problems.models import Problem, Revision
from problems.store.publishing import lacks_sample
from problems.store.wording import wording_of
from problems.wording import counted
from submissions.models import Operation
from submissions.operations.hardening import Harden
from submissions.operations.rejudging import RejudgeSubmissions, count_outdated
from submissions.operations.verifying import Publish, Verify, last_verification

_FUNCTIONS = re.compile(r"^def (validate|generate|check|shrink)\b", re.MULTILINE)


@dataclass(frozen=True)
class Step:
    """`action` names the button that leads to `route`, or else starts an operation of `kind`."""

    title: str
    is_done: bool
    detail: str
    action: str
    route: str = ""
    kind: str = ""
    is_optional: bool = False


def steps_of(problem: Problem, revision: Revision, digest: str) -> list[Step]:
    steps = [*_writing(problem, revision), _cases(problem, revision), _hardening(problem, revision)]
    steps += [_verifying(problem, digest), _publishing(revision)]
    if outdated := count_outdated(problem):
        detail = f"{counted(outdated, 'submission')} judged on an older revision."
        steps.append(Step("Rejudge", False, detail, "Rejudge", kind=RejudgeSubmissions.name))
    return steps


def _writing(problem: Problem, revision: Revision) -> list[Step]:
    task, words = revision.task, len(wording_of(problem)["statement"].split())
    paths = revision.solutions.values_list("path", flat=True)
    right = sum(role_of(path) == "accepted" for path in paths)
    wrong = len(paths) - right
    rules = _FUNCTIONS.findall(task.rules)
    rules += [each.name for each in (*task.input_validators, *task.output_validators)]
    style = f"`{task.style.declaration}`" if task.style.declaration else "Standard input"
    limits = f"{task.limits.time_seconds:g} s and {task.limits.memory_mb} MiB"

    def step(title: str, route: str, done: str, advice: str, is_optional: bool = False) -> Step:
        action = "Edit" if done else "Write"
        return Step(title, bool(done), done or advice, action, route, is_optional=is_optional)

    return [
        step(
            "Statement",
            "statement",
            f"{counted(words, 'word')}." if words else "",
            "Say what is asked, and state the constraints.",
        ),
        step("Signature and limits", "settings", f"{style}, {limits}.", ""),
        step(
            "Reference solution",
            "solutions",
            f"{counted(right, 'accepted solution')}." if right else "",
            "A right solution answers the cases for you. Hardening needs one in Python.",
        ),
        step(
            "Rules",
            "rules",
            ", ".join(f"`{name}`" for name in rules),
            "A validator keeps bad inputs out, and a generator makes good ones.",
            is_optional=True,
        ),
        step(
            "Wrong solutions",
            "solutions",
            f"{wrong}, with {counted(revision.traps.count(), 'trap')} explained." if wrong else "",
            "Mistakes that the cases must catch, and what a learner who makes one is told.",
            is_optional=True,
        ),
    ]


def _cases(problem: Problem, revision: Revision) -> Step:
    counts = revision.cases.aggregate(all=Count("id"), samples=Count("id", Q(is_sample=True)))
    samples, hidden = counts["samples"], counts["all"] - counts["samples"]
    detail = f"{counted(samples, 'sample')} and {counted(hidden, 'hidden case')}."
    if not counts["all"]:
        return Step("Cases", False, "Type, generate or upload them.", "Add", "cases")
    if lacks_sample(problem, revision):
        return Step("Cases", False, f"{detail} Publishing needs a sample.", "Add", "cases")
    return Step("Cases", True, detail, "Edit", "cases")


def hardening_lack(revision: Revision) -> Lack | None:
    return find_lack(revision.task, revision.reference, revision.cases.exists())


def _hardening(problem: Problem, revision: Revision) -> Step:
    lack = hardening_lack(revision)
    if lack and lack.is_fatal:
        return Step("Harden", False, lack.message, "", is_optional=True)
    done = problem.operations.filter(kind=Harden.name, stage=Operation.Stage.DONE)
    summary = done.values_list("summary", flat=True).first()
    detail = summary or "Look for mistakes that the cases would let through."
    detail += f" {lack.message}" if lack else ""
    return Step("Harden", bool(summary), detail, "Open", "harden", is_optional=True)


def _verifying(problem: Problem, digest: str) -> Step:
    if last := last_verification(problem, digest):
        has_passed = last.stage == Operation.Stage.DONE
        detail = "Every check passed." if has_passed else last.summary
        return Step("Verify", has_passed, detail, "See the matrix", "verify")
    detail = "Run every solution on every case, as they are now."
    return Step("Verify", False, detail, "Verify", kind=Verify.name)


def _publishing(revision: Revision) -> Step:
    if revision.number:
        return Step("Publish", True, f"Submissions are judged on {revision}.", "")
    detail = "Verifies the draft if need be, and then hands it to learners."
    return Step("Publish", False, detail, "Publish", kind=Publish.name)
