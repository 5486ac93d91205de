"""A form's signed word of whose it is, which still holds when their login has ended.

It opens nothing: whoever has it can only leave one form for its admin to look over.
"""

from dataclasses import asdict, dataclass
from datetime import timedelta

from django.core import signing
from django.http import HttpRequest

from judge.users.models import User

FIELD = "ticket"
_VALID_FOR = timedelta(days=30)


@dataclass(frozen=True)
class Ticket:
    form_id: str
    owner_id: int
    title: str

    def signed_for(self, request: HttpRequest) -> str:
        return signing.dumps(asdict(self), salt=_salt(request))

    def find_owner(self) -> User | None:
        return User.objects.filter(id=self.owner_id, is_active=True, is_staff=True).first()


def ticket_of(request: HttpRequest) -> Ticket | None:
    try:
        signed = request.POST.get(FIELD, "")
        return Ticket(**signing.loads(signed, salt=_salt(request), max_age=_VALID_FOR))
    except signing.BadSignature:
        return None


def _salt(request: HttpRequest) -> str:
    """So that a ticket is good at one address alone."""
    return f"kept form:{request.path}"
