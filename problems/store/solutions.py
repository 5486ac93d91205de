"""Changing a draft's solutions, and the traps and the editorial that name them."""

from problems.definition.solution import SHOWN_ROLES, Solution, role_of
from problems.definition.study_material import with_moved_solutions
from problems.models import Problem, Revision, StoredSolution, StoredTrap
from problems.store.drafts import EditingError, open_draft
from problems.store.study_material import newest_study
from problems.store.wording import save_wording, wording_of


def trap_of(revision: Revision, path: str | None) -> StoredTrap | None:
    """The first that names this solution."""
    return next((trap for trap in revision.traps.all() if path in trap.solutions), None)


def save_solution(
    problem: Problem, old_path: str | None, new: Solution, trap_name: str, explanation: str
) -> None:
    """With no explanation, it joins the trap of that name. Raises EditingError."""
    with open_draft(problem) as draft:
        if new.path != old_path and draft.solutions.filter(path=new.path).exists():
            raise EditingError(f"There is a solution {new.path} already.")
        row = draft.solutions.filter(path=old_path or "").first()
        if row is None:
            row = StoredSolution(revision=draft)
        elif row.path != new.path:
            _move_in_editorial(problem, row.path, new.path)
        if role_of(row.path) != new.role:
            # What was expected of it in its old role does not come along.
            row.own_expectations = []
        row.path, row.language, row.source = new.path, new.language, new.source
        row.save()

        own = trap_of(draft, old_path)
        if own and own.name != trap_name:
            _swap_in_trap(own, old_path, None)
        for each in draft.traps.all():
            _swap_in_trap(each, old_path, None if new.is_accepted else new.path)
        if trap_name:
            is_own = own is not None and own.name == trap_name
            _join(draft, new.path, trap_name, explanation, may_reword=is_own)


def delete_solution(problem: Problem, path: str) -> None:
    """Raises EditingError."""
    with open_draft(problem) as draft:
        _move_in_editorial(problem, path, None)
        draft.solutions.filter(path=path).delete()
        for trap in draft.traps.all():
            _swap_in_trap(trap, path, None)


def _move_in_editorial(problem: Problem, old: str, new: str | None) -> None:
    """The change is held back, as learners' editorial shows the published revision's files."""
    current = Problem.objects.get(id=problem.id)
    material = wording_of(current)["study"]
    editorial = newest_study(current).editorial
    titles = (
        [each.title for each in editorial.approaches if old in each.solutions] if editorial else []
    )
    if not titles:
        return
    if new and role_of(new) in SHOWN_ROLES:
        save_wording(current, {"study": with_moved_solutions(material, {old: new})}, hold=True)
    elif role_of(old) in SHOWN_ROLES:
        raise EditingError(
            f"The editorial shows {old} under “{titles[0]}”, and would be left without it. "
            "Take it out of that approach first, on the Study tab."
        )


def _swap_in_trap(trap: StoredTrap, old: str | None, new: str | None) -> None:
    """A trap goes with its last solution."""
    if old in trap.solutions:
        trap.solutions = [path for each in trap.solutions if (path := new if each == old else each)]
        if trap.solutions:
            trap.save()
        else:
            trap.delete()


def _join(draft: Revision, path: str, name: str, explanation: str, *, may_reword: bool) -> None:
    trap = draft.traps.filter(name=name).first() or StoredTrap(revision=draft, name=name)
    if trap.pk and not may_reword and explanation not in ("", trap.explanation):
        raise EditingError(
            f"The trap {name} has another explanation. Leave yours empty to share that one, "
            "or choose another name."
        )
    trap.explanation = explanation or trap.explanation
    if not trap.explanation:
        raise EditingError(f"The trap {name} is new, so it needs an explanation.")
    trap.solutions = list(dict.fromkeys([*trap.solutions, path]))
    trap.save()
