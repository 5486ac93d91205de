"""What a problem must have before it can be hardened. Asking runs no code."""

from dataclasses import dataclass

from problems.definition.solution import Solution
from problems.definition.task import Task


@dataclass(frozen=True)
class Lack:
    """`message` names all that is missing. Unless it `is_fatal`, the cases can still be scored."""

    message: str
    is_fatal: bool


def find_lack(task: Task, reference: Solution | None, has_cases: bool) -> Lack | None:
    style, missing = task.style, []
    if reference is None or reference.language != "python":
        missing.append("an accepted Python solution")
    if not has_cases:
        missing.append("a case")
    if not task.may_have_new_inputs:
        source = "rules.py with `generate` or `validate`"
        if not (missing or style.is_plain_text):
            message = f"To offer new cases, hardening needs {source}. Now it can only score yours."
            return Lack(message, is_fatal=False)
        missing.append(source + ", or else an input validator" * style.takes_validators)
    return Lack(f"Hardening needs {', and '.join(missing)}.", is_fatal=True) if missing else None
