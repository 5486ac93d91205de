"""Reads a package's input and output validators, and builds each to see that it can run."""

import posixpath
from dataclasses import replace
from pathlib import PurePosixPath

from problems.grading.errors import ProblemError
from problems.grading.task import SourceFile, Validator
from problems.grading.validators import build_validator
from problems.packages.case_settings import InputArguments
from problems.packages.files import PackageFiles
from problems.packages.package import PackageError
from problems.packages.programs import find_programs, is_python_2
from problems.packages.unsupported import refuse
from sandbox.tools.building import language_of_source

_INPUT_FOLDERS = ("input_validators", "input_format_validators")
_ONLY_OUTPUT_VALIDATOR = "output_validator"
_NOT_PROGRAMS = (".h", ".hh", ".hpp", ".md", ".txt")


class _UnsupportedError(Exception):
    """The text names the kind of validator, in the plural."""


def read_output_validators(files: PackageFiles, is_declared: bool | None) -> tuple[Validator, ...]:
    """`is_declared` is None in the versions that have no key for it."""
    programs = _programs(files, "output_validators")
    if own := find_programs(files, _ONLY_OUTPUT_VALIDATOR):
        programs[_ONLY_OUTPUT_VALIDATOR] = [path for paths in own.values() for path in paths]
    for folder in (_ONLY_OUTPUT_VALIDATOR, "output_validators"):
        if files.below(folder) and not programs:
            raise PackageError(f"{folder}/: holds no source, and a built program is not run")
    if is_declared is not None and is_declared != bool(programs):
        fault = "is custom, but there is no" if is_declared else "must be custom, as there is an"
        raise PackageError(f"problem.yaml: validation: {fault} output validator")
    validators = []
    for place, paths in programs.items():
        try:
            validators.append(_read(files, place, paths))
        except _UnsupportedError as error:
            refuse(place, f"output {error}")
    if len(validators) == 1:
        return (replace(validators[0], name=_ONLY_OUTPUT_VALIDATOR),)
    return tuple(validators)


def read_input_validators(
    files: PackageFiles, case_arguments: list[InputArguments]
) -> tuple[Validator, ...]:
    """No verdict depends on these, so one that cannot run here is left out with a warning."""
    validators = {}
    for folder in _INPUT_FOLDERS:
        for place, paths in _programs(files, folder).items():
            name = PurePosixPath(place)
            arguments = {_arguments_for(name, each) for each in case_arguments} or {()}
            try:
                if len(arguments) > 1:
                    raise _UnsupportedError("validators whose arguments differ from case to case")
                validator = _read(files, place, paths)
            except _UnsupportedError as error:
                files.warn(place, f"is not run: input {error} are not supported")
            else:
                validators[name.name] = replace(validator, arguments=arguments.pop())
    return tuple(validators[name] for name in sorted(validators))


def _arguments_for(name: PurePosixPath, given: InputArguments) -> tuple[str, ...]:
    return given.get(name.name, given.get(name.stem, ())) if isinstance(given, dict) else given


def _programs(files: PackageFiles, folder: str) -> dict[str, list[str]]:
    """Headers that lie beside single files are given to each of them."""
    found = {f"{folder}/{name}": paths for name, paths in find_programs(files, folder).items()}
    loose = [place for place, paths in found.items() if paths == [place]]
    others = [each for each in loose if each.endswith(_NOT_PROGRAMS) or each.endswith("/README")]
    headers = [each for each in others if PurePosixPath(each).suffix.startswith(".h")]
    return {
        place: paths + headers if place in loose and _is_cpp(place) else paths
        for place, paths in found.items()
        if place not in others
    }


def _is_cpp(path: str) -> bool:
    language = language_of_source(path)
    return language is not None and language.name == "cpp"


def _read(files: PackageFiles, place: str, paths: list[str]) -> Validator:
    root = posixpath.commonpath([posixpath.dirname(path) for path in paths])
    texts = {posixpath.relpath(path, root): files.read_text(path) for path in sorted(paths)}
    if "build" in texts or "run" in texts:
        raise _UnsupportedError("validators with build or run scripts")
    if not any(map(language_of_source, texts)):
        raise _UnsupportedError("validators in a language that Ladder does not run")
    if any(name.endswith(".py") and is_python_2(text) for name, text in texts.items()):
        raise _UnsupportedError("validators in Python 2")
    validator = Validator(
        PurePosixPath(place).name, tuple(SourceFile(*each) for each in texts.items())
    )
    try:
        build_validator(replace(validator, name=place))
    except ProblemError as error:
        raise PackageError(str(error)) from None
    return validator
