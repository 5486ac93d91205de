"""problem.yaml. The differences between the format's versions end here."""

from abc import abstractmethod
from dataclasses import replace
from datetime import UTC, datetime
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field

from problems.definition.package import Credits, PackageError, Source
from problems.documents import Document
from problems.formats.kattis.credits import Roles, Sources, legacy_people, people_in, stand_in_uuid
from problems.formats.kattis.documents import check_document, read_mapping
from problems.formats.kattis.files import PackageFiles
from problems.formats.kattis.unsupported import refuse
from problems.grading.validators import OUTPUT_VALIDATOR_LIMITS
from problems.styles import Style
from sandbox.isolation.limits import Limits
from sandbox.languages.language import COMPILE_LIMITS

_PATH = "problem.yaml"
_SOURCE_LIMIT_KIB = 128
LONGEST_TIME_LIMIT = 60
# Stands in for a limit that is yet to be inferred.
_MEASURING_SECONDS = 30
_GUARANTEES = {
    "compilation_time": COMPILE_LIMITS.time_seconds,
    "compilation_memory": COMPILE_LIMITS.memory_mb,
    "validation_time": OUTPUT_VALIDATOR_LIMITS.time_seconds,
    "validation_memory": OUTPUT_VALIDATOR_LIMITS.memory_mb,
    "validation_output": OUTPUT_VALIDATOR_LIMITS.output_mb,
}


def _split(value: object) -> object:
    if type(value) in (int, float):
        return [value]
    return value.split() if isinstance(value, str) else value


def _by_language(value: object) -> object:
    return value if isinstance(value, dict) else {"en": value}


Words = Annotated[tuple[str, ...], BeforeValidator(_split)]
Names = Annotated[dict[str, str], BeforeValidator(_by_language)]
Positive = Annotated[float, Field(gt=0)]
License = Literal[
    "unknown", "public domain", "cc0", "cc by", "cc by-sa", "educational", "permission"
]


class _Limits(Document):
    time_limit: Annotated[float, Field(gt=0, le=LONGEST_TIME_LIMIT)] | None = None
    memory: Annotated[int, Field(ge=16, le=8192)] | None = None
    output: Annotated[int, Field(ge=1, le=256)] = Limits.output_mb
    code: Positive = _SOURCE_LIMIT_KIB
    compilation_time: Positive | None = None
    compilation_memory: Positive | None = None
    validation_time: Positive | None = None
    validation_memory: Positive | None = None
    validation_output: Positive | None = None


class _LegacyLimits(_Limits):
    time_multiplier: Positive = 5
    time_safety_margin: Positive = 2


class _TimeMultipliers(Document):
    ac_to_time_limit: Annotated[float, Field(ge=1)] = 2
    time_limit_to_tle: Annotated[float, Field(ge=1)] = 1.5


class _ModernLimits(_Limits):
    time_multipliers: _TimeMultipliers = _TimeMultipliers()
    time_resolution: Positive = 1
    validation_passes: Annotated[int, Field(ge=2)] = 2


class Metadata(Document):
    """What all versions have in common."""

    problem_format_version: str = "legacy"
    type: Words = ("pass-fail",)
    name: Names = {}
    uuid: str = ""
    license: License = "unknown"
    rights_owner: str = ""
    source_url: str = ""
    keywords: Words = ()
    limits: _Limits = _Limits()

    @property
    def output_validator_flags(self) -> tuple[str, ...]:
        """These come before the flags of a group or a case."""
        return ()

    @property
    def is_legacy(self) -> bool:
        return self.problem_format_version.startswith("legacy")

    @property
    def declares_output_validator(self) -> bool | None:
        """None where the validator's presence alone decides."""
        return None

    @property
    @abstractmethod
    def timing(self) -> tuple[float, float]:
        """The multiplier of the slowest time, and the step to which a limit is rounded up."""

    def check_features(self, files: PackageFiles) -> None:
        for kind in self.type:
            if kind in ("scoring", "interactive", "multi-pass", "submit-answer"):
                refuse(f"{_PATH}: type", f"{kind} problems")
            if kind != "pass-fail":
                raise PackageError(f"{_PATH}: type: {kind} is not a type of problem")
        if self.limits.code < _SOURCE_LIMIT_KIB:
            refuse(f"{_PATH}: limits.code", f"code limits below {_SOURCE_LIMIT_KIB} KiB")
        if self.limits.code > _SOURCE_LIMIT_KIB:
            files.warn(_PATH, f"limits.code: sources are held to {_SOURCE_LIMIT_KIB} KiB")
        for key, given in _GUARANTEES.items():
            if (getattr(self.limits, key) or 0) > given:
                files.warn(_PATH, f"limits.{key}: Ladder gives {given:g}, which is less")

    def build_credits(self, slug: str) -> Credits:
        uuid = "" if self.uuid == stand_in_uuid(slug) else self.uuid
        return Credits(license=self.license, rights_owner=self.rights_owner, uuid=uuid)

    def run_limits(self, style: Style) -> Limits:
        return Limits(
            time_seconds=self.limits.time_limit or _MEASURING_SECONDS,
            memory_mb=self.limits.memory or style.usual_memory_mb,
            output_mb=self.limits.output,
        )


class _Legacy(Metadata):
    author: str = ""
    source: str = ""
    limits: _LegacyLimits = _LegacyLimits()
    validation: Words = ("default",)
    validator_flags: Words = ()
    grading: dict[str, Any] = {}

    @property
    def output_validator_flags(self) -> tuple[str, ...]:
        return self.validator_flags

    @property
    def declares_output_validator(self) -> bool:
        return self.validation == ("custom",)

    @property
    def timing(self) -> tuple[float, float]:
        return self.limits.time_multiplier, 1

    def build_credits(self, slug: str) -> Credits:
        sources = (Source(self.source, self.source_url),) if self.source else ()
        people = legacy_people(self.author)
        return replace(super().build_credits(slug), people=people, sources=sources)

    def check_features(self, files: PackageFiles) -> None:
        super().check_features(files)
        if "interactive" in self.validation:
            refuse(f"{_PATH}: validation", "interactive problems")
        if "score" in self.validation:
            refuse(f"{_PATH}: validation", "scoring problems")
        if self.validation not in (("default",), ("custom",)):
            raise PackageError(f"{_PATH}: validation: should be default or custom")


class _Modern(Metadata):
    name: Names = Field(min_length=1)
    version: str = ""
    credits: Roles | None = None
    source: Sources = ()
    embargo_until: datetime | None = None
    limits: _ModernLimits = _ModernLimits()
    languages: Words = ("all",)
    allow_file_writing: bool = False
    constants: dict[str, Any] = {}

    @property
    def timing(self) -> tuple[float, float]:
        return self.limits.time_multipliers.ac_to_time_limit, self.limits.time_resolution

    def build_credits(self, slug: str) -> Credits:
        sources = tuple(Source(each.name, each.url or self.source_url) for each in self.source)
        people = people_in(self.credits)
        return replace(super().build_credits(slug), people=people, sources=sources)

    def check_features(self, files: PackageFiles) -> None:
        super().check_features(files)
        if self.languages != ("all",):
            refuse(f"{_PATH}: languages", "problems limited to some languages")
        if self.constants:
            refuse(f"{_PATH}: constants", "constants")
        until = self.embargo_until
        if until and until.replace(tzinfo=until.tzinfo or UTC) > datetime.now(UTC):
            files.warn(_PATH, f"embargo_until: do not publish this before {until:%Y-%m-%d %H:%M}")


_VERSIONS: dict[str, type[Metadata]] = {
    "legacy": _Legacy,
    "legacy-icpc": _Legacy,
    "2023-07-draft": _Modern,
    "2025-09": _Modern,
}


def read_metadata(files: PackageFiles) -> Metadata:
    data = read_mapping(files, _PATH)
    version = str(data.get("problem_format_version") or "legacy")
    if version not in _VERSIONS:
        known = ", ".join(_VERSIONS)
        raise PackageError(f"{_PATH}: problem_format_version: {version} is not one of {known}")
    metadata = check_document(data, _PATH, _VERSIONS[version])
    metadata.check_features(files)
    return metadata
