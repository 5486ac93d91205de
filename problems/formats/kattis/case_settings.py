"""What a case's own YAML file says of it, over what it inherits from the folders above it."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import PurePosixPath
from typing import Annotated, Any, Literal, TypeVar

from pydantic import Field

from problems.definition.package import LONGEST_MARKDOWN, PackageError, check_markdown
from problems.definition.task import Task
from problems.documents import Document
from problems.formats.kattis.documents import read_document
from problems.formats.kattis.files import PackageFiles
from problems.formats.kattis.metadata import Words
from problems.formats.kattis.unsupported import refuse
from problems.styles.tokens import check_flags, merge_flags

GROUP_FILES = ("testdata.yaml", "test_group.yaml")
_VERDICT_CHANGING_GRADER_FLAGS = ("always_accept", "accept_if_any_accepted", "ignore_sample")

# For every input validator, or for each by its name.
InputArguments = tuple[str, ...] | dict[str, tuple[str, ...]]
_Markdown = Annotated[str, Field(max_length=LONGEST_MARKDOWN)]
_Value = TypeVar("_Value")


class _Inherited(Document):
    args: Words = ()
    full_feedback: bool | None = None
    output_validator_args: Words | None = None
    input_validator_args: Words | dict[str, Words] | None = None
    input_visualizer_args: Any = None
    output_visualizer_args: Any = None

    @property
    def flags(self) -> tuple[str, ...] | None:
        return self.output_validator_args

    @property
    def input_arguments(self) -> InputArguments | None:
        return self.input_validator_args

    def check_features(self, path: str) -> None:
        if self.args:
            refuse(f"{path}: args", "command-line arguments")


class CaseDocument(_Inherited):
    description: _Markdown | None = None
    hint: _Markdown | None = None


class _Group(_Inherited):
    """The keys of all versions. Those for scores mean nothing to a pass-fail problem."""

    output_validator_flags: Words | None = None
    input_validator_flags: Words | dict[str, Words] | None = None
    on_reject: Literal["break", "continue"] = "break"
    grading: Literal["default", "custom"] = "default"
    grader_flags: Words = ()
    accept_score: Any = None
    reject_score: Any = None
    range: Any = None
    max_score: Any = None
    score_aggregation: Any = None
    require_pass: Any = None
    static_validation_score: Any = None
    static_validator_args: Any = None

    @property
    def flags(self) -> tuple[str, ...] | None:
        return self.output_validator_flags if super().flags is None else super().flags

    @property
    def input_arguments(self) -> InputArguments | None:
        given = self.input_validator_flags
        if isinstance(given, dict) and given.keys() - {"flags"} == {"name"}:
            return {" ".join(given["name"]): given.get("flags", ())}
        return super().input_arguments if given is None else given

    def check_features(self, path: str) -> None:
        super().check_features(path)
        if self.grading == "custom":
            refuse(f"{path}: grading", "custom graders")
        if self.static_validation_score is not None:
            refuse(f"{path}: static_validation_score", "static validators")
        for flag in self.grader_flags:
            if flag in _VERDICT_CHANGING_GRADER_FLAGS:
                refuse(f"{path}: grader_flags", f"grader flags such as {flag}")


def check_case_flags(flags: tuple[str, ...], task: Task) -> None:
    """Raises ValueError. An output validator of the problem's own may take any flags."""
    if flags and not task.style.takes_validators:
        raise ValueError("they are for stdin problems; use compare in practice.yaml")
    if not task.output_validators:
        check_flags(flags)


@dataclass(frozen=True)
class Settings:
    """`details` are by the field of a case. What no file states is None."""

    details: dict[str, Any]
    input_arguments: InputArguments


class CaseSettings:
    """`problem_flags` are problem.yaml's for the output validator."""

    def __init__(self, files: PackageFiles, problem_flags: tuple[str, ...], task: Task) -> None:
        self._files = files
        self._problem_flags = problem_flags
        self._task = task
        self._groups: dict[str, _Group] = {}
        self._cases: dict[str, Settings] = {}
        self._check_flags("problem.yaml", problem_flags)

    def of(self, stem: str) -> Settings:
        """For the case whose files are `stem` and an extension."""
        if stem not in self._cases:
            path = f"{stem}.yaml"
            self.state(stem, read_document(self._files, path, CaseDocument), path)
        return self._cases[stem]

    def state(self, stem: str, own: CaseDocument, place: str) -> None:
        """Takes `own` for what the case's own file would say."""
        self._check(place, own)
        nearest_first = [own, *self._groups_above(stem)]
        flags = _first_given(each.flags for each in nearest_first)
        if self._problem_flags:
            flags = self._problem_flags + (flags or ())
            flags = flags if self._task.output_validators else merge_flags(flags)
        details = {
            "description": self._note(own.description, f"{stem}.desc"),
            "hint": self._note(own.hint, f"{stem}.hint"),
            "full_feedback": _first_given(each.full_feedback for each in nearest_first),
            "validator_flags": flags,
        }
        arguments = (each.input_arguments for each in nearest_first)
        self._cases[stem] = Settings(details, _first_given(arguments) or ())

    def _note(self, text: str | None, legacy_path: str) -> str | None:
        if not text and legacy_path in self._files:
            text = self._files.read_text(legacy_path)
            check_markdown(legacy_path, text)
        return text and text.strip()

    def _groups_above(self, stem: str) -> list[_Group]:
        folders = PurePosixPath(stem).parents
        paths = [f"{folder}/{name}" for folder in folders for name in GROUP_FILES]
        for path in paths:
            if path in self._files and path not in self._groups:
                self._groups[path] = read_document(self._files, path, _Group)
                self._check(path, self._groups[path])
        return [self._groups[path] for path in paths if path in self._groups]

    def _check(self, path: str, settings: _Inherited) -> None:
        settings.check_features(path)
        self._check_flags(path, settings.flags or ())

    def _check_flags(self, path: str, flags: tuple[str, ...]) -> None:
        try:
            check_case_flags(flags, self._task)
        except ValueError as error:
            raise PackageError(f"{path}: output validator flags: {error}") from None


def _first_given(values: Iterable[_Value | None]) -> _Value | None:
    return next((each for each in values if each is not None), None)
