"""Deleting an account, with all that belongs to it."""

from django.db import transaction

from judge.users.models import User
from submissions.intake.refusals import RefusedError
from submissions.models import Job


@transaction.atomic
def delete_account(user: User) -> None:
    """A worker that is busy with one of their jobs finds it gone, and stores nothing."""
    if user.is_superuser:
        admins = User.objects.select_for_update().filter(is_superuser=True, is_active=True)
        if list(admins) == [user]:
            raise RefusedError("You are this site's only superuser. Make another one first.")
    # Jobs go first, in the order that workers take locks. This waits for a result that is being
    # stored, which may queue another job.
    while Job.objects.filter(user=user).delete()[0]:
        pass
    # With the user locked, no row can be added that the deletion would miss.
    for locked in User.objects.select_for_update().filter(id=user.pk):
        locked.delete()
