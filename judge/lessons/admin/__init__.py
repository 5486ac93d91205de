"""The screens on which admins write lessons and study lists."""

from judge.lessons.admin import model_admin  # noqa: F401
