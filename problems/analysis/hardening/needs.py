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
        source = "`generate` or `validate` in rules.py"
        if not (missing or style.is_plain_text):
            message = f"To offer new cases, hardening needs {source}. Now it can only score yours."
            return Lack(message, is_fatal=False)
        source += ", or an input validator" * style.takes_validators
        missing.append(f"a source of new inputs ({source})")
    if not missing:
        return None
    needs = " and ".join(filter(None, [", ".join(missing[:-1]), missing[-1]]))
    return Lack(f"Hardening needs {needs}.", is_fatal=True)
