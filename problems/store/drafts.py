"""Making, locking and discarding the draft, which is the only revision that changes."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import transaction

from problems.models import Problem, Revision


class EditingError(Exception):
    """The change was not made. The text tells the author why."""


@transaction.atomic
def create_problem(problem: Problem, signature: dict[str, object] | None) -> None:
    problem.is_edited = True
    problem.save()
    Revision.objects.create(problem=problem, signature=signature)


@contextmanager
def locked(problem: Problem) -> Iterator[Problem]:
    """A transaction in which nobody else changes the problem, and the problem as it is now."""
    with transaction.atomic():
        # Not its key, which every submission to it has to lock.
        yield Problem.objects.select_for_update(no_key=True).get(id=problem.id)


@contextmanager
def open_draft(problem: Problem) -> Iterator[Revision]:
    """The locked problem's draft, copied from the published revision if there is none."""
    with locked(problem) as current:
        if not current.is_edited:
            current.is_edited = True
            current.save(update_fields=["is_edited"])
        draft = current.revisions.filter(number=None).first()
        yield draft or _copy(current.revisions.latest("number"))


def discard_draft(problem: Problem) -> None:
    with locked(problem) as current:
        if current.published_revision_id is None:
            raise EditingError("The draft is all there is of this problem. Delete the problem.")
        current.revisions.filter(number=None).delete()


def _copy(published: Revision) -> Revision:
    published.require_whole()
    draft = Revision.objects.get(id=published.id)
    draft.pk = draft.number = draft.published_at = None
    draft.content_digest = ""
    draft.save(force_insert=True)
    for parts in (published.cases, published.solutions, published.traps):
        rows = list(parts.all())
        for row in rows:
            row.pk, row.revision_id = None, draft.id
        parts.model._default_manager.bulk_create(rows)  # type: ignore[arg-type]
    return draft
