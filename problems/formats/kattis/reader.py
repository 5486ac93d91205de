"""Reads a problem package: a superset of the Kattis/ICPC format, as a folder, .zip or .kpp."""

import hashlib
from dataclasses import replace
from pathlib import Path
from typing import Any

from problems.definition.package import Package, PackageError, storable_errors
from problems.definition.solution import choose_reference
from problems.definition.study_material import Study
from problems.formats.kattis.case_files import find_case_files
from problems.formats.kattis.case_settings import CaseSettings
from problems.formats.kattis.cases import read_cases, read_samples
from problems.formats.kattis.documents import check_document, read_document
from problems.formats.kattis.files import PackageFiles, open_package, tidy_extension
from problems.formats.kattis.metadata import read_metadata
from problems.formats.kattis.pictures import read_attachments
from problems.formats.kattis.practice import PRACTICE_PATH, Practice
from problems.formats.kattis.solution_settings import SolutionSettings
from problems.formats.kattis.solutions import read_solutions, why_not_run
from problems.formats.kattis.statement import read_statement
from problems.formats.kattis.timing import with_inferred_limit
from problems.formats.kattis.unsupported import check_folders
from problems.formats.kattis.validators import read_input_validators, read_output_validators
from problems.formats.tree import is_clutter
from problems.styles import Style, style_of
from sandbox.text import printable

_ARCHIVES = (".zip", ".kpp")
_SIGNS_OF_A_PACKAGE = {"problem.yaml", PRACTICE_PATH, "statement", "problem_statement"}


def read_package(path: Path) -> Package:
    """Raises PackageError. The package's rules and reference run in the sandbox."""
    with storable_errors(), open_package(path) as files:
        return _assemble(files, is_outline=False)


def read_outline(path: Path) -> Package:
    """All but the hidden cases. It runs nothing, so it suits only a package that is known to be
    sound, states its time limit, and lists its samples first, with answers. Raises PackageError.
    """
    with storable_errors(), open_package(path) as files:
        return _assemble(files, is_outline=True)


def find_packages(path: Path) -> list[Path]:
    """The packages in a folder of packages, by name; otherwise the path itself."""
    try:
        if not path.is_dir() or _is_package(path):
            return [path]
        inside = sorted(each for each in path.iterdir() if not is_clutter(each.name))
        return [each for each in inside if _is_package(each)] or [path]
    except OSError as error:
        raise PackageError(printable(f"{error.filename}: {error.strerror}")) from error


def fingerprint(path: Path) -> str:
    """A hash of the package's names and contents. It runs nothing."""
    with storable_errors(), open_package(path) as files:
        digest = hashlib.sha256(ascii(files.name).encode())
        for name in files:
            digest.update(f"\0{name}\0".encode() + hashlib.sha256(files.read_bytes(name)).digest())
        return digest.hexdigest()


def _is_package(path: Path) -> bool:
    """One that lacks its problem.yaml counts, so that it is reported and not passed over."""
    if path.is_dir():
        return any(tidy_extension(each.name) in _SIGNS_OF_A_PACKAGE for each in path.iterdir())
    return path.suffix.lower() in _ARCHIVES


def _assemble(files: PackageFiles, *, is_outline: bool) -> Package:
    metadata = read_metadata(files)
    check_folders(files)
    practice = read_document(files, PRACTICE_PATH, Practice)
    if PRACTICE_PATH in files and not practice.model_fields_set:
        files.warn(PRACTICE_PATH, "is empty, so solutions read stdin and write stdout")
    statement = read_statement(files, metadata.name)
    slug = practice.choose_slug(files.name, statement.title)
    limits = metadata.run_limits(style_of(practice.build_signature()))
    output_validators = read_output_validators(files, metadata.declares_output_validator)
    task = practice.build_task(files, limits, output_validators)
    solution_settings = SolutionSettings(files, is_legacy=metadata.is_legacy)
    solutions = read_solutions(files, solution_settings, task.signature)
    traps = practice.build_traps(solutions)
    study = dict(practice.model_extra or {})
    _check_study(files, study, task.style, [each.path for each in solutions])
    generated = practice.build_generated()
    reference = choose_reference(solutions)
    if reference is None:
        files.warn("submissions/accepted/", "has no solution in a language that Ladder runs")
    case_files = find_case_files(files)
    case_settings = CaseSettings(files, metadata.output_validator_flags, task)
    if is_outline:
        cases = read_samples(files, task, case_files, case_settings, practice)
    else:
        task = replace(task, input_validators=read_input_validators(files))
        task, cases = read_cases(files, task, case_files, case_settings, practice, reference)
    if metadata.limits.time_limit is None:
        runnable = (each for each in solutions if not why_not_run(each))
        timed = [each for each in runnable if solution_settings.of(each.path).bounds_time_limit]
        task = with_inferred_limit(files, metadata, task, cases, timed)
    return Package(
        slug=slug,
        title=printable(statement.title),
        difficulty=practice.difficulty,
        statement=statement.markdown,
        task=task,
        cases=cases,
        solutions=solutions,
        traps=traps,
        generated=generated,
        topics=tuple(dict.fromkeys(practice.topics)),
        study=study,
        pictures=statement.pictures,
        attachments=read_attachments(files),
        credits=metadata.build_credits(slug),
        warnings=tuple(dict.fromkeys(files.warnings)),
    )


def _check_study(files: PackageFiles, data: dict[str, Any], style: Style, paths: list[str]) -> None:
    """A misfit is only a warning: pages leave that part out, and a draft whose signature or
    solutions have changed can still be exported and imported.
    """
    study = check_document(data, PRACTICE_PATH, Study)
    unknown = [f"the key {key} means nothing to Ladder" for key in study.model_extra or ()]
    for warning in (*unknown, *study.misfits(style, paths)):
        files.warn(PRACTICE_PATH, warning)
