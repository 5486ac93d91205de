"""Tables, permissions and backups go by the label."""

from django.apps import AppConfig


class Lessons(AppConfig):
    name = "problems.lessons"
    label = "learning"
