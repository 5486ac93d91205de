"""The screens on which admins write lessons and study lists."""

from judge.admin.learning import model_admin  # noqa: F401
