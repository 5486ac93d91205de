"""The screens on which an admin takes a problem from nothing to publication."""

from judge.admin.problems import model_admin, revisions  # noqa: F401
