"""Makes a package's cases whole: read, generated, validated and answered."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from problems.analysis.new_cases import blaming, complete_cases
from problems.definition.case import CASE_DETAILS, Case, NewCase
from problems.definition.package import BadCasesError, Generated
from problems.definition.solution import Solution
from problems.definition.task import Task
from problems.errors import InvalidInputError
from problems.formats.kattis.case_files import CaseFiles
from problems.formats.kattis.case_settings import CaseSettings
from problems.formats.kattis.files import PackageFiles
from problems.formats.kattis.practice import PRACTICE_PATH, RULES_PATH, Exported, Practice
from problems.formats.kattis.validators import with_arguments
from problems.grading.rules import generate_inputs
from problems.styles import Style
from sandbox.text import printable


def read_cases(
    files: PackageFiles,
    task: Task,
    found: list[CaseFiles],
    settings: CaseSettings,
    practice: Practice,
    reference: Solution | None,
) -> tuple[Task, tuple[Case, ...]]:
    """The task comes back with the arguments that the cases give its input validators."""
    new = [read_case(files, each, settings, task, practice.exported) for each in found]
    arguments = [
        (read.case.data.input, settings.of(each.stem).input_arguments)
        for each, read in zip(found, new, strict=True)
        if each.stem.removeprefix("data/") not in practice.exported.ungrouped_cases
    ]
    task = with_arguments(files, task, arguments)
    generated = practice.build_generated()
    if generated and generated.count and practice.generated != practice.exported.generated:
        new += _generate(task, generated, [each.case for each in new])
    if not new:
        raise BadCasesError("data/: there are no cases; add a .in file to data/secret/")
    cases = complete_cases(
        task,
        reference,
        new,
        validator_place="input_validators/" if task.input_validators else RULES_PATH,
        reference_place=f"submissions/{reference.path}" if reference else "",
    )
    if all(case.is_sample for case in cases):
        files.warn("data/secret/", "there are no hidden cases")
    wide = [
        each.place
        for each, case in zip(new, cases, strict=True)
        if task.style.has_wide_number(case.data.input + case.data.answer)
    ]
    _warn_of_wide_numbers(files, wide)
    return task, tuple(cases)


def read_case(
    files: PackageFiles, found: CaseFiles, settings: CaseSettings, task: Task, exported: Exported
) -> NewCase:
    """A package states every detail, if only by leaving it as usual."""

    def read(path: str, read_typed: Callable[[str], bytes]) -> bytes:
        return read_case_data(path, files.read_bytes(path), task.style, read_typed)

    stem, given = found.stem.removeprefix("data/"), settings.of(found.stem)
    new = NewCase.of(
        exported.names.get(stem, found.name),
        read(found.input, task.style.read_input),
        read(found.answer, task.style.read_answer) if found.answer else None,
        place=printable(found.input),
    ).stating(
        is_sample=found.is_sample, is_generated=stem in exported.generated_cases, **given.details
    )
    return replace(new, stated=new.stated.union(CASE_DETAILS))


def read_case_data(path: str, data: bytes, style: Style, read: Callable[[str], bytes]) -> bytes:
    try:
        return style.read_file(data, read)
    except InvalidInputError as error:
        raise BadCasesError(f"{path}: {error}") from None


def _generate(task: Task, generated: Generated, existing: list[Case]) -> Iterator[NewCase]:
    """An input that is already a file is left out and not replaced."""
    with blaming(f"{PRACTICE_PATH}: generated"):
        made = generate_inputs(task, generated.count, generated.seed)
    inputs, names = {case.data.input for case in existing}, {case.name for case in existing}
    for number, data in enumerate(made, start=1):
        if data not in inputs:
            name = f"generated/{number:0{len(str(generated.count))}}"
            while name in names:
                name += "_"
            yield NewCase.of(name, data, place=f"generated case {number}").stating(
                is_generated=True
            )


def _warn_of_wide_numbers(files: PackageFiles, places: list[str]) -> None:
    if places:
        others = f" (cases with such a value: {len(places)})" if len(places) > 1 else ""
        files.warn(
            places[0],
            "a long is beyond 2^53 - 1, the most that a JavaScript number holds exactly; "
            f"JavaScript solutions get it, and must return it, as a BigInt{others}",
        )
