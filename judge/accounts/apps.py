"""judge.users has the label `accounts`."""

from django.apps import AppConfig


class AccountPages(AppConfig):
    name = "judge.accounts"
    label = "account_pages"
