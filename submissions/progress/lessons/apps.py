"""Tables, permissions and backups go by the label."""

from django.apps import AppConfig


class LessonProgressConfig(AppConfig):
    name = "submissions.progress.lessons"
    label = "coursework"
