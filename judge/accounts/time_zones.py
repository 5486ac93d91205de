"""Which time zone a learner's days are counted in."""

from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from django.http import HttpRequest

from judge.users.models import User

# Set by the pages' script.
_BROWSER_COOKIE = "ladder_zone"


@cache
def zone_names() -> frozenset[str]:
    return frozenset(available_timezones() - {"localtime", "Factory"})


def zone_of(user: User, request: HttpRequest) -> ZoneInfo:
    """The one that they chose, or else their browser's, or else UTC."""
    names = (user.time_zone, request.COOKIES.get(_BROWSER_COOKIE, ""))
    return ZoneInfo(next((name for name in names if name in zone_names()), "UTC"))
