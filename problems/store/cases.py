"""Adding, changing and arranging a draft's cases. Their inputs are validated beforehand."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from django.db.models import Max, QuerySet

from problems.definition.case import Case
from problems.models import Blob, Problem, Revision, StoredCase
from problems.store.drafts import EditingError, open_draft
from problems.store.stamps import case_stamp
from problems.store.storing import case_rows
from problems.wording import listed

Arrangement = Literal["delete", "sample", "hide", "first", "last"]


@dataclass(frozen=True)
class Addition:
    """`doubles` says of each case that was left out which one has its input."""

    added: int
    removed: int
    doubles: tuple[str, ...]


def add_cases(
    problem: Problem, cases: Sequence[Case], *, replacing_generated: bool = False
) -> Addition:
    """They go last. A name that is taken gets a number."""
    with open_draft(problem) as draft:
        removed = generated_cases(draft).delete()[0] if replacing_generated else 0
        names_by_input = dict(draft.cases.values_list("input", "name"))
        taken = set(draft.cases.values_list("name", flat=True))
        new, doubles = without_doubles(cases, names_by_input, {True: taken, False: taken})
        StoredCase.objects.bulk_create(case_rows(draft, new, next_position(draft)))
    return Addition(len(new), removed, doubles)


def without_doubles(
    cases: Iterable[Case],
    names_by_input: dict[str, str],
    taken: dict[bool, set[str]],
    known: Iterable[tuple[bool, str, str]] = (),
) -> tuple[list[Case], tuple[str, ...]]:
    """The rest, under names not `taken` by their kind. `known` cases may share an input."""
    new, doubles, allowed = [], [], set(known)
    for case in cases:
        digest = Blob.holding(case.data.input).digest
        if digest in names_by_input and (case.is_sample, case.name, digest) not in allowed:
            doubles.append(f"{case.name} has the same input as {names_by_input[digest]}")
        else:
            allowed.discard((case.is_sample, case.name, digest))
            name = names_by_input[digest] = free_name(case.name, taken[case.is_sample])
            taken[case.is_sample].add(name)
            new.append(replace(case, name=name))
    return new, tuple(doubles)


def save_case(problem: Problem, label: str | None, case: Case) -> None:
    """Puts it in the place of the case with this label, if there is one. Raises EditingError."""
    with open_draft(problem) as draft:
        old = find_case(draft, label)
        (row,) = case_rows(draft, [case], old.position if old else next_position(draft))
        others = draft.cases.exclude(id=old.id) if old else draft.cases.all()
        if others.filter(name=case.name, is_sample=case.is_sample).exists():
            raise EditingError(f"Another case is named {case.name}.")
        is_new_input = old is None or old.input_id != row.input_id
        if is_new_input and (twin := others.filter(input=row.input_id).first()):
            raise EditingError(f"The case {twin.name} has this input already.")
        if old:
            row.pk, row.key = old.pk, old.key
            row.is_generated = old.is_generated and not is_new_input
        row.save()


def arrange_cases(problem: Problem, seen: Mapping[str, str], how: Arrangement) -> None:
    """`seen` has each chosen case's stamp, by its label. Raises EditingError."""
    with open_draft(problem) as draft:
        cases = list(draft.cases.all())
        chosen = [case for case in cases if seen.get(case.label) == case_stamp(case)]
        if changed := sorted(set(seen) - {case.label for case in chosen}):
            names = listed(changed, most=5)
            raise EditingError(
                f"Nothing was done: someone else has changed {names} since you saw it."
            )
        if not chosen:
            raise EditingError("Choose at least one case.")
        if how == "delete":
            StoredCase.objects.filter(id__in=[case.id for case in chosen]).delete()
        elif how in ("first", "last"):
            _renumber(sorted(cases, key=lambda case: (case.label in seen) == (how == "last")))
        else:
            taken = {case.name for case in cases if case.is_sample == (how == "sample")}
            for case in chosen:
                if case.is_sample != (how == "sample"):
                    case.is_sample = case.full_feedback = how == "sample"
                    case.name = free_name(case.name, taken)
                    taken.add(case.name)
            StoredCase.objects.bulk_update(chosen, ["is_sample", "full_feedback", "name"], 200)


def find_case(revision: Revision, label: str | None) -> StoredCase | None:
    folder, _, name = (label or "").partition("/")
    if not name or "\0" in name:
        return None
    return revision.cases.filter(is_sample=folder == "sample", name=name).first()


def generated_cases(revision: Revision) -> QuerySet[StoredCase]:
    """Those that generating anew replaces."""
    return revision.cases.filter(is_sample=False, is_generated=True)


def usual_flags(revision: Revision) -> tuple[str, ...]:
    """The output validator's flags, which a new case takes over."""
    return tuple(revision.cases.values_list("validator_flags", flat=True).last() or ())


def free_name(name: str, taken: Collection[str]) -> str:
    number, free = 1, name
    while free in taken:
        number += 1
        free = f"{name}-{number}"
    return free


def next_position(draft: Revision) -> int:
    return int(draft.cases.aggregate(last=Max("position", default=-1))["last"]) + 1


def _renumber(cases: Iterable[StoredCase]) -> None:
    moved = []
    for position, case in enumerate(cases):
        if case.position != position:
            case.position = position
            moved.append(case)
    StoredCase.objects.bulk_update(moved, ["position"], 200)
