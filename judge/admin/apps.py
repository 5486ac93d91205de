"""Django's own admin has the label `admin`."""

from django.apps import AppConfig


class SharedScreens(AppConfig):
    name = "judge.admin"
    label = "admin_screens"
