"""Making and changing a learner's lists. What cannot be done raises RefusedError.

Each change to a list names the state that it wants, so one that is sent twice does no harm.
"""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import transaction
from django.db.models import Max

from submissions.access import visible_problems
from submissions.intake.refusals import RefusedError
from submissions.intake.source import check_storable
from submissions.own_lists.models import LONGEST_NAME, ListedProblem, OwnList
from submissions.own_lists.reading import lists_of
from submissions.user_lock import lock_user

MOST_LISTS = 50
MOST_PROBLEMS = 200


class UnknownListError(RefusedError):
    def __init__(self) -> None:
        super().__init__("That list is no longer there. Reload the page.")


def create_list(user_id: int, name: str) -> OwnList:
    with _alone(user_id):
        others = list(lists_of(user_id))
        if len(others) >= MOST_LISTS:
            raise RefusedError(
                f"You have {MOST_LISTS} lists, which is the limit. Delete one first."
            )
        return OwnList.objects.create(user_id=user_id, name=_checked(name, others))


def rename_list(own_list: OwnList, name: str) -> None:
    with _changing(own_list):
        own_list.name = _checked(name, list(lists_of(own_list.user_id).exclude(pk=own_list.pk)))
        own_list.save(update_fields=["name"])


def delete_list(own_list: OwnList) -> None:
    with _alone(own_list.user_id):
        own_list.delete()


def add_problem(own_list: OwnList, problem_id: int) -> None:
    """At the end. Hidden problems do not count toward the limit, as they cannot be removed."""
    with _changing(own_list):
        listed = own_list.listed
        if listed.filter(problem=problem_id).exists():
            return
        if listed.filter(problem__in=visible_problems(own_list.user_id)).count() >= MOST_PROBLEMS:
            raise RefusedError(
                f"“{own_list.name}” has {MOST_PROBLEMS} problems, which is the limit. "
                "Remove one first."
            )
        last = listed.aggregate(last=Max("position", default=0))["last"]
        listed.create(problem_id=problem_id, position=last + 1)


def remove_problem(own_list: OwnList, problem_id: int) -> None:
    with _changing(own_list):
        own_list.listed.filter(problem=problem_id).delete()


def move_problem(own_list: OwnList, problem_id: int, beside_id: int, *, is_after: bool) -> None:
    """Puts it just before or just after another problem of the list."""
    with _changing(own_list):
        rows = {row.problem_id: row for row in own_list.listed.all()}
        if not {problem_id, beside_id} <= rows.keys():
            raise RefusedError("The list has changed since this page was opened. Reload it.")
        if problem_id == beside_id:
            return
        order = [each for each in rows if each != problem_id]
        order.insert(order.index(beside_id) + is_after, problem_id)
        moved = []
        for position, each in enumerate(order, 1):
            if rows[each].position != position:
                rows[each].position = position
                moved.append(rows[each])
        ListedProblem.objects.bulk_update(moved, ["position"])


@contextmanager
def _alone(user_id: int) -> Iterator[None]:
    """One change of a learner's at a time, so that two tabs cannot pass a limit together."""
    with transaction.atomic():
        lock_user(user_id)
        yield


@contextmanager
def _changing(own_list: OwnList) -> Iterator[None]:
    with _alone(own_list.user_id):
        if not OwnList.objects.filter(pk=own_list.pk).exists():
            raise UnknownListError
        yield


def _checked(name: str, others: list[OwnList]) -> str:
    name = " ".join(name.split())
    check_storable(name, "The name")
    if not name:
        raise RefusedError("Give the list a name.")
    if len(name) > LONGEST_NAME:
        raise RefusedError(f"The name has {len(name):,} characters; the limit is {LONGEST_NAME}.")
    if any(name.casefold() == other.name.casefold() for other in others):
        raise RefusedError(f"You already have a list called “{name}”.")
    return name
