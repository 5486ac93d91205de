"""The JSON that many routes share: errors and paging."""

from pydantic import BaseModel, Field

LARGEST_PAGE = 1000
REPEAT_HEADER = "Idempotent-Replayed"


class Error(BaseModel):
    detail: str


def with_errors(schema: type[BaseModel], status: int = 200) -> dict[object, type[BaseModel]]:
    return {status: schema, frozenset({400, 401, 403, 404, 413, 429, 503}): Error}


class Paging(BaseModel):
    limit: int = Field(100, ge=1, description=f"Past {LARGEST_PAGE}, it gives {LARGEST_PAGE}.")
    offset: int = Field(0, ge=0, le=2**31)

    @property
    def window(self) -> slice:
        return slice(self.offset, self.offset + min(self.limit, LARGEST_PAGE))
