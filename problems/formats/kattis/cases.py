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
from problems.formats.kattis.case_list import find_listed_cases
from problems.formats.kattis.case_settings import CaseSettings
from problems.formats.kattis.files import PackageFiles
from problems.formats.kattis.practice import PRACTICE_PATH, RULES_PATH, Exported, Practice
from problems.formats.kattis.validators import with_arguments
from problems.grading.rules import Rules, generate_inputs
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
    with Rules(task) as rules:
        stated = read_stated_cases(files, found, settings, task, practice.exported, rules)
    new = list(stated.values())
    arguments = [
        (read.case.data.input, settings.of(stem).input_arguments)
        for stem, read in stated.items()
        if stem.removeprefix("data/") not in practice.exported.ungrouped_cases
    ]
    task = with_arguments(files, task, arguments)
    generated = practice.build_generated()
    if generated and generated.count and practice.generated != practice.exported.generated:
        flags = settings.of("data/secret/generated/1").details["validator_flags"]
        made = _generate(task, generated, [each.case for each in new])
        new += [each.stating(validator_flags=flags) for each in made]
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


def read_samples(
    files: PackageFiles,
    task: Task,
    found: list[CaseFiles],
    settings: CaseSettings,
    practice: Practice,
) -> tuple[Case, ...]:
    """As they are stated: nothing is made, validated or answered."""
    stated = read_stated_cases(files, found, settings, task, practice.exported, only_samples=True)
    for each in stated.values():
        if "answer" not in each.stated:
            raise BadCasesError(f"{each.place}: has no answer")
    return tuple(each.case for each in stated.values())


def read_stated_cases(
    files: PackageFiles,
    found: list[CaseFiles],
    settings: CaseSettings,
    task: Task,
    exported: Exported,
    rules: Rules | None = None,
    *,
    only_samples: bool = False,
) -> dict[str, NewCase]:
    """Those in files, then those in the list, by their stems. Samples come first."""

    def read(path: str, read_typed: Callable[[str], bytes]) -> bytes:
        return read_case_data(path, files.read_bytes(path), task.style, read_typed)

    def add(stem: str, given: bytes, answer: bytes | None, place: str) -> None:
        label = stem.removeprefix("data/")
        folder, _, name = label.partition("/")
        new = NewCase.of(
            exported.names.get(label, name), given, answer, place=printable(place)
        ).stating(
            is_sample=folder == "sample",
            is_generated=label in exported.generated_cases,
            **settings.of(stem).details,
        )
        # A package states every detail, if only by leaving it as usual.
        cases[stem] = replace(new, stated=new.stated.union(CASE_DETAILS))

    cases: dict[str, NewCase] = {}
    for each in (x for x in found if not only_samples or x.stem.startswith("data/sample/")):
        given = read(each.input, task.style.read_input)
        answer = read(each.answer, task.style.read_answer) if each.answer else None
        add(each.stem, given, answer, each.input)
    for listed in find_listed_cases(files, cases, only_samples=only_samples):
        settings.state(f"data/{listed.label}", listed.entry, listed.place)
        add(f"data/{listed.label}", *listed.read(task.style, rules), listed.place)
    return dict(sorted(cases.items(), key=lambda pair: not pair[1].case.is_sample))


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
