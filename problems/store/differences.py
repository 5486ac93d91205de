"""How a draft differs from what learners have, in words."""

from collections.abc import Iterator, Sequence

from problems.models import Problem, Revision, StoredCase, StoredSolution
from problems.store.publishing import contents_of
from problems.store.wording import held_wording
from problems.wording import listed

_PARTS = {
    "The signature": ("signature",),
    "The limits": ("time_seconds", "memory_mb", "output_mb"),
    "How answers are compared": ("comparison", "tolerance"),
    "The rules": ("rules", "input_validators", "output_validators"),
}


def draft_differences(problem: Problem) -> list[str]:
    """Empty unless the problem has both a published revision and a draft."""
    published, draft = problem.published_revision, problem.revisions.filter(number=None).first()
    if published is None or draft is None:
        return []
    held = (
        name for name, value in held_wording(problem).items() if value != getattr(problem, name)
    )
    lines = [f"The held-back {name.replace('study', 'study material')}" for name in held]
    lines += [
        part
        for part, names in _PARTS.items()
        if any(getattr(draft, name) != getattr(published, name) for name in names)
    ]
    lines += _of_items("Solutions", list(published.solutions.all()), list(draft.solutions.all()))
    lines += ["The traps"] * (_traps(published) != _traps(draft))
    old_cases, new_cases = list(published.cases.all()), list(draft.cases.all())
    lines += _of_items("Cases", old_cases, new_cases)
    before, after = ([case.label for case in cases] for cases in (old_cases, new_cases))
    shared = set(before) & set(after)
    if [each for each in before if each in shared] != [each for each in after if each in shared]:
        lines.append("The order of the cases")
    return lines


def _of_items(
    noun: str,
    published: Sequence[StoredCase | StoredSolution],
    draft: Sequence[StoredCase | StoredSolution],
) -> Iterator[str]:
    labels = {each.key: each.label for each in draft}
    # An imported draft has new keys, so there the label has to tell.
    old = {labels.get(each.key, each.label): contents_of(each) for each in published}
    new = {each.label: contents_of(each) for each in draft}
    groups = {
        "added": [label for label in new if label not in old],
        "changed": [label for label in new if label in old and new[label] != old[label]],
        "removed": [label for label in old if label not in new],
    }
    yield from (f"{noun} {how}: {listed(names, most=5)}" for how, names in groups.items() if names)


def _traps(revision: Revision) -> set[tuple[str, str]]:
    return set(revision.traps.values_list("name", "explanation"))
