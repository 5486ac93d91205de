"""`ladder token`: an API token, alone on standard output."""

from typing import Any

from django.contrib.auth.models import Permission
from django.core.exceptions import ValidationError
from django.core.management.base import CommandParser
from django.db import transaction
from django.db.models import Q

from judge.hosting.preparing import migrate
from judge.management.base import LadderCommand, UsageError
from judge.users.models import User
from judge.users.tokens import create_token

_STAFF_PERMISSIONS = Q(content_type__app_label__in=("problems", "learning")) | Q(
    content_type__app_label="submissions", codename__startswith="view_"
)


class Command(LadderCommand):
    help = "Print a new API token, creating the user if need be."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("username", metavar="USER")
        rights = parser.add_mutually_exclusive_group()
        rights.add_argument(
            "--metrics", action="store_true", help="a token that reads /metrics and nothing else"
        )
        rights.add_argument(
            "--staff",
            action="store_true",
            help="let the user edit problems and lessons, and see all work",
        )

    def handle(self, *, username: str, staff: bool, metrics: bool, **_: Any) -> None:
        try:
            User._meta.get_field("username").clean(username, None)
        except ValidationError as error:
            raise UsageError(f"{username!r} is not a username. {error.messages[0]}") from error
        migrate()
        with transaction.atomic():
            user = User.objects.filter(username__iexact=username).first()
            user = user or User.objects.create_user(username)
            if not user.is_active:
                raise UsageError(f"The account {user.username} is switched off.")
            if staff:
                user.is_staff = True
                user.save(update_fields=["is_staff"])
                user.user_permissions.add(*Permission.objects.filter(_STAFF_PERMISSIONS))
            token = create_token(user, "ladder token", is_for_metrics=metrics)
        self.stdout.write(token)
