"""The base of the strict models that hold what an author writes by hand."""

import difflib
import re
from collections.abc import Iterable
from typing import Annotated, Any

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, model_validator

_LONGEST_SLUG = 80


class Document(BaseModel):
    """Refuses unknown keys. A key with no value counts as left out."""

    model_config = ConfigDict(frozen=True, coerce_numbers_to_str=True, allow_inf_nan=False)

    @model_validator(mode="before")
    @classmethod
    def _check_keys(cls, data: Any) -> Any:
        if not isinstance(data, dict):
            return data
        known = [field.alias or name for name, field in cls.model_fields.items()]
        for key in data:
            if key in known:
                continue
            if meant := _similar(key, known):
                raise ValueError(f"unknown key {key}; did you mean {meant}?")
            if cls.model_config.get("extra") != "allow":
                raise ValueError(f"unknown key {key}; the keys are {', '.join(known)}")
        return {key: value for key, value in data.items() if value is not None}


def _similar(key: str, known: Iterable[str]) -> str | None:
    return next(iter(difflib.get_close_matches(key.lower()[:100], known, cutoff=0.8)), None)


def _check_slug(slug: str) -> str:
    if len(slug) > _LONGEST_SLUG or not re.fullmatch(r"[a-z0-9]+([-_][a-z0-9]+)*", slug):
        raise ValueError(f"use at most {_LONGEST_SLUG} lower-case letters, digits and hyphens")
    return slug


def _listed(value: object) -> object:
    return [value] if isinstance(value, str) else value


Slug = Annotated[str, AfterValidator(_check_slug)]
OneOrMore = Annotated[tuple[str, ...], BeforeValidator(_listed)]
