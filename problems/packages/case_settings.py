"""What a case's own YAML file says of it, over what it inherits from the folders above it."""

from pathlib import PurePosixPath
from typing import Any, Literal

from problems.grading.task import Task
from problems.grading.tokens import check_flags
from problems.packages.documents import Document, read_document
from problems.packages.files import PackageFiles
from problems.packages.metadata import Words
from problems.packages.package import PackageError
from problems.packages.unsupported import refuse

GROUP_FILES = ("testdata.yaml", "test_group.yaml")
_VERDICT_CHANGING_GRADER_FLAGS = ("always_accept", "accept_if_any_accepted", "ignore_sample")

# For every input validator, or for each by its name.
InputArguments = tuple[str, ...] | dict[str, tuple[str, ...]]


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


class _Case(_Inherited):
    description: str = ""
    hint: str = ""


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
        if isinstance(given, dict) and given.keys() == {"name", "flags"}:
            return {" ".join(given["name"]): given["flags"]}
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


def read_notes(files: PackageFiles, stem: str) -> tuple[str, str]:
    """A case's description and hint."""
    own = read_document(files, f"{stem}.yaml", _Case)
    own.check_features(f"{stem}.yaml")
    return _notes(files, stem, own)


def _notes(files: PackageFiles, stem: str, own: _Case) -> tuple[str, str]:
    def legacy(path: str) -> str:
        return files.read_text(path).strip() if path in files else ""

    return (
        own.description.strip() or legacy(f"{stem}.desc"),
        own.hint.strip() or legacy(f"{stem}.hint"),
    )


class CaseSettings:
    """`problem_flags` are problem.yaml's for the output validator."""

    def __init__(self, files: PackageFiles, problem_flags: tuple[str, ...], task: Task) -> None:
        self._files = files
        self._problem_flags = problem_flags
        self._task = task
        self._groups: dict[str, _Group] = {}
        self._check_flags("problem.yaml", ())

    def read(self, stem: str, *, is_sample: bool) -> dict[str, Any]:
        """The fields of a PackageCase, for the case whose files are `stem` and an extension."""
        path = f"{stem}.yaml"
        own = read_document(self._files, path, _Case)
        self._check(path, own)
        nearest_first = [own, *self._groups_above(stem)]
        flags = next((each.flags for each in nearest_first if each.flags is not None), ())
        feedback = (each.full_feedback for each in nearest_first if each.full_feedback is not None)
        description, hint = _notes(self._files, stem, own)
        return {
            "description": description,
            "hint": hint,
            "full_feedback": next(feedback, is_sample),
            "validator_flags": self._problem_flags + flags,
        }

    def input_arguments(self, stem: str) -> InputArguments:
        own = read_document(self._files, f"{stem}.yaml", _Case)
        given = (each.input_arguments for each in (own, *self._groups_above(stem)))
        return next((each for each in given if each is not None), ())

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

    def _check_flags(self, path: str, own_flags: tuple[str, ...]) -> None:
        flags = self._problem_flags + own_flags
        if flags and self._task.signature:
            raise PackageError(
                f"{path}: output validator flags are for stdin problems; "
                "use compare in practice.yaml"
            )
        if self._task.output_validators:
            return
        try:
            check_flags(flags)
        except ValueError as error:
            raise PackageError(f"{path}: output validator flags: {error}") from None
