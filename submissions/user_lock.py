"""Makes one user's requests take turns, so that two which come together count each other."""

from django.contrib.auth import get_user_model
from django.db import connection


def lock_user(user_id: int) -> None:
    """Until the transaction ends. SQLite's transactions take turns anyway."""
    if connection.features.has_select_for_update:
        get_user_model().objects.select_for_update(no_key=True).filter(pk=user_id).exists()
