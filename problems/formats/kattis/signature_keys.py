"""`signature` in practice.yaml."""

from typing import Annotated, Self

from pydantic import AfterValidator, Field, model_validator

from problems.documents import Document
from sandbox.languages.signature import LONGEST_TYPE, VOID, Signature, from_keys, parse_type

_FUNCTION_KEYS = {"name", "parameters", "returns", "result", "node_of"}


def _check_type(text: str) -> str:
    if len(text) > LONGEST_TYPE:
        raise ValueError("the type is nested too deeply")
    if text.strip() != VOID:
        parse_type(text)
    return text.strip()


_TypeName = Annotated[str, AfterValidator(_check_type)]


class _Parameter(Document):
    name: str
    type: _TypeName
    node_of: str = ""
    cycle_of: str = ""


class _Method(Document):
    name: str
    parameters: tuple[_Parameter, ...] = ()
    returns: _TypeName


class SignatureKeys(Document):
    name: str | None = None
    parameters: tuple[_Parameter, ...] | None = None
    returns: _TypeName | None = None
    result: str = ""
    node_of: str = ""
    class_name: Annotated[str | None, Field(alias="class", min_length=1)] = None
    constructor: tuple[_Parameter, ...] = ()
    methods: tuple[_Method, ...] = ()

    def build(self) -> Signature | None:
        class_keys = type(self).model_fields.keys() - _FUNCTION_KEYS
        own, other = (
            (class_keys, _FUNCTION_KEYS) if self.class_name else (_FUNCTION_KEYS, class_keys)
        )
        if foreign := sorted(self.model_fields_set & other):
            where = "does not go with" if self.class_name else "needs"
            raise ValueError(f"the key {foreign[0]} {where} the key class")
        keys = self.model_dump(include=set(own), by_alias=True)
        if missing := [key for key, value in keys.items() if value is None]:
            raise ValueError(f"{missing[0]} is required")
        return from_keys(keys)

    @model_validator(mode="after")
    def _check(self) -> Self:
        self.build()
        return self
