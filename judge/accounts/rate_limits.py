"""Limits on logging in, signing up and asking for mail.

They are counted in the database, so they hold across web processes and while Redis is down. Each
counting function raises ImmediateHttpResponse, with a 429 page, once a limit is reached.
"""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import timedelta

from allauth.core.exceptions import ImmediateHttpResponse
from django.conf import settings
from django.db.models import QuerySet
from django.http import HttpRequest
from django.shortcuts import render
from django.utils import timezone
from django.utils.crypto import salted_hmac

from judge.config.proxies import client_address
from judge.users.models import CountedEvent
from submissions.intake.rate_limit import CLOCK_SLACK

_MINUTE, _HOUR = 60, 3600
_GUESSING_SECONDS = 5 * _MINUTE
_FAMILIAR_SECONDS = 30 * 24 * _HOUR

# A user's id, or the name that was tried where no account has it.
Account = int | str


@dataclass(frozen=True)
class Limit:
    subject: tuple[object, ...]
    most: int
    seconds: int

    @property
    def key(self) -> str:
        return salted_hmac(__name__, ascii(self.subject), algorithm="sha256").hexdigest()

    @property
    def events(self) -> QuerySet[CountedEvent]:
        now = timezone.now()
        latest = now + timedelta(seconds=self.seconds) + CLOCK_SLACK
        return CountedEvent.objects.filter(key=self.key, expires_at__gt=now, expires_at__lte=latest)

    def new_event(self) -> CountedEvent:
        expires_at = timezone.now() + timedelta(seconds=self.seconds)
        return CountedEvent.objects.create(key=self.key, expires_at=expires_at)

    def seconds_to_wait(self) -> int:
        ends = self.events.order_by("-expires_at").values_list("expires_at", flat=True)
        for end in ends[self.most - 1 : self.most]:
            return max(1, math.ceil((end - timezone.now()).total_seconds()))
        return 0


def count_password_guess(request: HttpRequest, accounts: Iterable[Account]) -> list[CountedEvent]:
    """Counts it as wrong. If it proves right, `take_back` what this returns."""
    address, tries, failures = client_address(request), [], set()
    for account in accounts:
        # Even a right password costs a slow hash.
        tries.append(Limit(("login", account, address), 30, _MINUTE))
        failures.add(_guesses(account, address))
        # So neither a classmate's guesses at others, nor guesses from afar, shut someone out.
        if not _familiar(account, address).events.exists():
            failures.add(Limit(("guess at", account), 25, _GUESSING_SECONDS))
            failures.add(Limit(("guess from", address), settings.LOGIN_LIMIT, _GUESSING_SECONDS))
    return _count(request, [*failures, *tries])[: len(failures)]


def note_login(request: HttpRequest, account: Account) -> None:
    """From now on this address is one of the account's own."""
    familiar = _familiar(account, client_address(request))
    familiar.events.exclude(id=familiar.new_event().pk).delete()


def forget_guesses(request: HttpRequest, account: Account) -> None:
    _guesses(account, client_address(request)).events.delete()


def count_signup(request: HttpRequest) -> list[CountedEvent]:
    """Counts it as a new account. If the form is refused, `take_back` what this returns."""
    address = client_address(request)
    accounts = Limit(("sign-up", address), settings.SIGNUP_LIMIT, _HOUR)
    # A refused form tells whether a name or an email address is taken.
    forms = Limit(("sign-up form", address), 5 * settings.SIGNUP_LIMIT, _HOUR)
    return _count(request, [accounts, forms])[:1]


def count_reset_mail(request: HttpRequest, email: str) -> None:
    to_one = Limit(("mail to", email.casefold()), 5, _HOUR)
    _count(request, [to_one, Limit(("mail from", client_address(request)), 100, _HOUR)])


def count_verification_mail(request: HttpRequest, account: Account, email: str) -> None:
    # Not by the sender's address: a whole class signs up from one.
    to_one = Limit(("verification to", email.casefold()), 5, _HOUR)
    _count(request, [to_one, Limit(("verification for", account), 10, _HOUR)])


def take_back(events: list[CountedEvent]) -> None:
    CountedEvent.objects.filter(id__in=[event.pk for event in events]).delete()


def delete_expired_events() -> None:
    CountedEvent.objects.filter(expires_at__lte=timezone.now()).delete()


def _guesses(account: Account, address: str) -> Limit:
    return Limit(("guess", account, address), 5, _GUESSING_SECONDS)


def _familiar(account: Account, address: str) -> Limit:
    return Limit(("familiar", account, address), 1, _FAMILIAR_SECONDS)


def _count(request: HttpRequest, limits: list[Limit]) -> list[CountedEvent]:
    """Returns an event for each limit, in their order."""
    if seconds := max(limit.seconds_to_wait() for limit in limits):
        raise _refusal(request, seconds)
    # Stored first and counted again, requests that come together see each other without a lock.
    events = [limit.new_event() for limit in limits]
    if any(limit.events.count() > limit.most for limit in limits):
        take_back(events)
        raise _refusal(request, 1)
    return events


def _refusal(request: HttpRequest, seconds: int) -> Exception:
    response = render(request, "429.html", {"minutes": math.ceil(seconds / _MINUTE)}, status=429)
    response["Retry-After"] = seconds
    refusal: Exception = ImmediateHttpResponse(response)
    return refusal
