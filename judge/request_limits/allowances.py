"""How large a body each route takes, and from whom."""

import re
from collections.abc import Callable
from dataclasses import dataclass

from django.http import HttpRequest

from judge.request_limits.senders import recent_admin, sender_of
from sandbox.isolation.limits import MEBIBYTE


@dataclass(frozen=True)
class Allowance:
    mebibytes: int
    advice: str = ""

    @property
    def size(self) -> int:
        return self.mebibytes * MEBIBYTE

    @property
    def refusal(self) -> str:
        return f"The request is larger than {self.mebibytes} MiB, the limit here{self.advice}."


def _anyone(request: HttpRequest) -> bool:
    return True


def _user(request: HttpRequest) -> bool:
    return sender_of(request) is not None


def _admin(request: HttpRequest) -> bool:
    return recent_admin(request) is not None


def _author(request: HttpRequest) -> bool:
    admin = recent_admin(request)
    return admin is not None and admin.has_perm("problems.change_problem")


ORDINARY = Allowance(1)
_LOGGED_OUT = Allowance(1, " for someone who is not logged in")

# The first that fits holds. JSON may take six bytes for one of text, and a form three.
_ALLOWANCES: list[tuple[str, Callable[[HttpRequest], bool], Allowance]] = [
    ("/api/v1/submissions", _anyone, Allowance(1, ": a source may be 128 KiB")),
    ("/api/v1/runs", _user, Allowance(8, ": a source may be 128 KiB, and inputs 1 MiB")),
    ("/api/v1/me/drafts/.+", _user, Allowance(8, ": a draft may be 1 MiB")),
    (
        r"/admin/problems/problem/(import|\d+/upload)/",
        _author,
        Allowance(101, ": a file may be 100 MiB, and the commands take larger ones"),
    ),
    ("/admin/.*", _admin, Allowance(16, ": a picture may be 10 MiB")),
    ("/admin/.*", _anyone, Allowance(1, " for someone who is not logged in as an admin")),
    ("/api/v1/(runs|me/drafts/.+)", _anyone, _LOGGED_OUT),
    ("/lab/", _anyone, Allowance(1, ": a board file may be 256 KiB")),
]


def allowance_of(request: HttpRequest) -> Allowance:
    for pattern, applies, allowance in _ALLOWANCES:
        if re.fullmatch(pattern, request.path) and applies(request):
            return allowance
    return ORDINARY
