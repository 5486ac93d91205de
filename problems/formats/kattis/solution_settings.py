"""submissions.yaml: what is expected of the solutions that each of its patterns matches."""

from dataclasses import dataclass, replace
from typing import Any, Literal

from wcmatch import glob
from wcmatch._wcparse import PatternLimitException

from problems.definition.package import PackageError
from problems.definition.solution import ROLE_EXPECTATIONS, Code, Expectation, role_of
from problems.documents import Document
from problems.formats.kattis.documents import check_document, read_mapping
from problems.formats.kattis.files import PackageFiles
from problems.formats.kattis.unsupported import refuse

_PATH = "submissions/submissions.yaml"
_GLOB_FLAGS = glob.BRACE | glob.DOTGLOB
_MOST_EXPANSIONS = 1000
_REFUSED_KEYS = {
    "score": "expected scores",
    "message": "expected validator messages",
    "entrypoint": "entry points",
}
_LEGACY_EXPECTATIONS = ROLE_EXPECTATIONS | {
    "time_limit_exceeded": Expectation(("AC", "WA", "TLE"), ("TLE",)),
    "run_time_error": Expectation(required=("RTE",)),
}


class _Rule(Document):
    authors: Any = None
    model_solution: bool = False
    language: str = ""
    permitted: tuple[Code, ...] | None = None
    required: tuple[Code, ...] | None = None
    use_for_time_limit: bool | Literal["lower", "upper"] = True

    def applied_to(self, base: Expectation) -> Expectation:
        changes = self.model_dump(include={"permitted", "required"}, exclude_none=True)
        return replace(base, **changes)


@dataclass(frozen=True)
class Settings:
    """`expectations` is None where nothing gives the solution's folder a meaning."""

    expectations: tuple[Expectation, ...] | None
    language: str
    bounds_time_limit: bool


class SolutionSettings:
    def __init__(self, files: PackageFiles, *, is_legacy: bool) -> None:
        self._files = files
        self._is_legacy = is_legacy
        self._rules = {
            pattern.rstrip("/"): _read_rule(pattern, keys)
            for pattern, keys in read_mapping(files, _PATH).items()
        }
        self._globs = {pattern: _compile(pattern) for pattern in self._rules}

    def of(self, path: str) -> Settings:
        """A rule named as the folder replaces the folder's own; any other adds to it."""
        folder = role_of(path)
        inside = self._files.below(f"submissions/{path}")
        names = [folder, path, *(each.removeprefix("submissions/") for each in inside)]
        usual = (_LEGACY_EXPECTATIONS if self._is_legacy else ROLE_EXPECTATIONS).get(folder)
        rules = [(self._rules.get(folder, _Rule()), usual or Expectation())] + [
            (rule, Expectation())
            for pattern, rule in self._rules.items()
            if pattern != folder and self._globs[pattern].filter(names)
        ]
        expected = [(rule, rule.applied_to(base)) for rule, base in rules]
        binding = tuple(dict.fromkeys(each for _, each in expected if each != Expectation()))
        is_lower_bound = any(
            rule.use_for_time_limit == "lower"
            or (rule.use_for_time_limit is True and "TLE" not in each.permitted)
            for rule, each in expected
        )
        return Settings(
            expectations=binding or ((Expectation(),) if usual else None),
            language=next((rule.language for rule, _ in rules if rule.language), ""),
            bounds_time_limit=folder == "accepted" if self._is_legacy else is_lower_bound,
        )


def _read_rule(pattern: str, keys: object) -> _Rule:
    for key, value in keys.items() if isinstance(keys, dict) else ():
        if key in _REFUSED_KEYS:
            refuse(f"{_PATH}: {pattern}.{key}", _REFUSED_KEYS[key])
        if key not in _Rule.model_fields and isinstance(value, dict):
            refuse(f"{_PATH}: {pattern}.{key}", "expectations for some of the cases")
    return check_document(keys or {}, f"{_PATH}: {pattern}", _Rule)


def _compile(pattern: str) -> "glob.WcMatcher[str]":
    # wcmatch takes {one} for text, so each group gets a further name that no file has.
    grouped = pattern.replace("}", ",\0}")
    try:
        return glob.compile(grouped, flags=_GLOB_FLAGS, limit=_MOST_EXPANSIONS)
    except PatternLimitException:
        raise PackageError(f"{_PATH}: {pattern[:100]}: stands for too many names") from None
