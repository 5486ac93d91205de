"""Who made a problem and who may use it: problem.yaml's keys, to Credits and back."""

import re
import uuid
from dataclasses import asdict
from typing import Annotated, Any

from pydantic import BeforeValidator

from problems.definition.package import Credits, Source
from problems.documents import Document

_NAMESPACE = uuid.UUID("5b0f3f0e-6a52-4a0c-9d0b-7c1ad0e3b1a4")
_TRANSLATORS = "translators."


def _listed(value: object) -> object:
    return value if isinstance(value, list) else [value]


def _named(value: object) -> object:
    return value if isinstance(value, dict) else {"name": value}


def _by_role(value: object) -> object:
    return value if isinstance(value, dict) else {"authors": value}


class _Person(Document):
    name: str
    email: str = ""
    orcid: str = ""
    kattis: str = ""

    def __str__(self) -> str:
        return f"{self.name} <{self.email}>" if self.email else self.name


class _Source(Document):
    name: str
    url: str = ""


_People = Annotated[
    tuple[Annotated[_Person, BeforeValidator(_named)], ...], BeforeValidator(_listed)
]


class _Roles(Document):
    authors: _People = ()
    contributors: _People = ()
    testers: _People = ()
    packagers: _People = ()
    acknowledgements: _People = ()
    translators: dict[str, _People] = {}


Roles = Annotated[_Roles, BeforeValidator(_by_role)]
Sources = Annotated[
    tuple[Annotated[_Source, BeforeValidator(_named)], ...], BeforeValidator(_listed)
]


def people_in(roles: Roles | None) -> dict[str, tuple[str, ...]]:
    groups = dict(roles or ())
    groups |= {_TRANSLATORS + key: each for key, each in groups.pop("translators", {}).items()}
    return {role: tuple(map(str, people)) for role, people in groups.items() if people}


def legacy_people(author: str) -> dict[str, tuple[str, ...]]:
    names = tuple(name.strip() for name in re.split(r",|\sand\s", author) if name.strip())
    return {"authors": names} if names else {}


def stand_in_uuid(slug: str) -> str:
    """The format requires a UUID. One made from the slug is the same in every export."""
    return str(uuid.uuid5(_NAMESPACE, slug))


def credits_as_keys(origin: Credits, slug: str) -> dict[str, Any]:
    roles: dict[str, Any] = {}
    for role, people in origin.people.items():
        group = roles.setdefault("translators", {}) if role.startswith(_TRANSLATORS) else roles
        group[role.removeprefix(_TRANSLATORS)] = people
    keys = {
        "uuid": origin.uuid or stand_in_uuid(slug),
        "credits": roles,
        "source": [_source_as_value(each) for each in origin.sources],
        "license": origin.license,
        "rights_owner": origin.rights_owner,
    }
    return {key: value for key, value in keys.items() if value}


def _source_as_value(source: Source) -> object:
    return asdict(source) if source.url else source.name
