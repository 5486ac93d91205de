"""The label names the tables."""

from django.apps import AppConfig


class Users(AppConfig):
    name = "judge.users"
    label = "accounts"
