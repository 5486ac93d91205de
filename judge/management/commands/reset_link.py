"""`ladder reset_link`: a password reset that needs no mail server."""

from typing import Any

from django.conf import settings
from django.core.management.base import CommandParser

from judge.accounts.passwords import password_link
from judge.hosting.preparing import migrate
from judge.management.base import LadderCommand, UsageError
from judge.users.models import User
from sandbox.text import printable


class Command(LadderCommand):
    help = "Print a one-time link with which a user chooses a new password."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("username", metavar="USER")
        parser.add_argument(
            "--url",
            default=settings.SITE_URL or "http://127.0.0.1:8000",
            help="the site's address (default: %(default)s)",
        )

    def handle(self, *, username: str, url: str, **_: Any) -> None:
        if not url.startswith(("http://", "https://")):
            raise UsageError("--url must be an address like https://example.org.")
        migrate()
        if (user := User.objects.filter(username__iexact=printable(username)).first()) is None:
            raise UsageError(f"There is no user {username!r}.")
        if not user.is_active:
            raise UsageError(f"The account {user.username} is switched off.")
        self.stdout.write(password_link(user, url))
