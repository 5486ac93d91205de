"""What differs between two revisions, as far as it bears on a solution."""

from problems.models import Revision


def explain_changes(old: Revision, new: Revision) -> str:
    """A sentence for learners, which gives nothing of a hidden case away."""
    was, now = old.task, new.task
    changes = _changes_to_cases(old, new)
    if not was.style.is_called_like(now.style):
        changes.append("the signature was changed")
    for name, before, after, unit in (
        ("time", old.time_seconds, new.time_seconds, "s"),
        ("memory", old.memory_mb, new.memory_mb, "MiB"),
        ("output", old.output_mb, new.output_mb, "MiB"),
    ):
        if before != after:
            changes.append(f"the {name} limit went from {before:g} to {after:g} {unit}")
    if (was.comparison, was.output_validators) != (now.comparison, now.output_validators):
        changes.append("the way that answers are compared was changed")
    if was.rules != now.rules:
        changes.append("the rules that check inputs and answers were changed")
    if not changes:
        return (
            "The cases and limits are the same. A solution that is near a limit, or that depends "
            "on chance or on its language's version, can end differently."
        )
    sentence = "; ".join(changes)
    return f"{sentence[0].upper()}{sentence[1:]}."


def _changes_to_cases(old: Revision, new: Revision) -> list[str]:
    """Cases are matched by their input, as a name decides no verdict."""
    was, now = (
        {data: rest for data, *rest in each.cases.values_list("input", "answer", "validator_flags")}
        for each in (old, new)
    )
    counts = {
        "added": len(now.keys() - was.keys()),
        "removed": len(was.keys() - now.keys()),
        "corrected": sum(was[data] != now[data] for data in was.keys() & now.keys()),
    }
    return [
        f"{count:,} test {'case was' if count == 1 else 'cases were'} {what}"
        for what, count in counts.items()
        if count
    ]
