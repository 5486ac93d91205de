"""Makes a package's cases whole: read, generated, validated and answered."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace

from problems.definition.package import BadCasesError, Generated, PackageCase, PackageSolution
from problems.definition.task import CaseData, Task
from problems.errors import InvalidInputError, ProblemError
from problems.formats.kattis.case_files import CaseFiles
from problems.formats.kattis.case_settings import CaseSettings
from problems.formats.kattis.files import PackageFiles
from problems.formats.kattis.practice import PRACTICE_PATH, RULES_PATH, Exported, Practice
from problems.formats.kattis.validators import with_arguments
from problems.grading.reference import compute_answers
from problems.grading.rules import find_invalid, generate_inputs
from problems.styles import Style

_MOST_FAULTS_SHOWN = 5


@dataclass
class _Draft:
    """`place` says, in messages, where the case came from."""

    place: str
    case: PackageCase
    has_answer: bool


def read_cases(
    files: PackageFiles,
    task: Task,
    found: list[CaseFiles],
    settings: CaseSettings,
    practice: Practice,
    reference: PackageSolution | None,
) -> tuple[Task, tuple[PackageCase, ...]]:
    """The task comes back with the arguments that the cases give its input validators."""
    drafts = [_from_files(files, each, settings, task, practice.exported) for each in found]
    arguments = [
        (draft.case.data.input, settings.of(each.stem).input_arguments)
        for each, draft in zip(found, drafts, strict=True)
        if each.stem.removeprefix("data/") not in practice.exported.ungrouped_cases
    ]
    task = with_arguments(files, task, arguments)
    generated = practice.build_generated()
    if generated and generated.count and practice.generated != practice.exported.generated:
        drafts += _generate(task, generated, drafts)
    if not drafts:
        raise BadCasesError("data/: there are no cases; add a .in file to data/secret/")
    _validate(task, drafts)
    _answer(task, reference, [draft for draft in drafts if not draft.has_answer])
    if all(draft.case.is_sample for draft in drafts):
        files.warn("data/secret/", "there are no hidden cases")
    _warn_of_wide_numbers(files, task.style, drafts)
    return task, tuple(draft.case for draft in drafts)


@contextmanager
def _blaming(place: str, drafts: list[_Draft]) -> Iterator[None]:
    """Names the code of the package that failed, and the case on which it did."""
    try:
        yield
    except ProblemError as error:
        case = "" if error.index is None else f", on {drafts[error.index].place}"
        raise BadCasesError(f"{place}{case}: {error}") from None


def _from_files(
    files: PackageFiles, found: CaseFiles, settings: CaseSettings, task: Task, exported: Exported
) -> _Draft:
    case = read_case(files, found, settings, task, exported)
    return _Draft(found.input, case, has_answer=found.answer is not None)


def read_case(
    files: PackageFiles, found: CaseFiles, settings: CaseSettings, task: Task, exported: Exported
) -> PackageCase:
    """As its files give it: an answer that has no file is empty."""

    def read(path: str, read_typed: Callable[[str], bytes]) -> bytes:
        return read_case_data(path, files.read_bytes(path), task.style, read_typed)

    stem, given = found.stem.removeprefix("data/"), settings.of(found.stem)
    return PackageCase(
        name=exported.names.get(stem, found.name),
        data=CaseData(
            read(found.input, task.style.read_input),
            read(found.answer, task.style.read_answer) if found.answer else b"",
        ),
        is_sample=found.is_sample,
        is_generated=stem in exported.generated_cases,
        description=given.description or "",
        hint=given.hint or "",
        full_feedback=found.is_sample if given.full_feedback is None else given.full_feedback,
        validator_flags=given.validator_flags or (),
    )


def read_case_data(path: str, data: bytes, style: Style, read: Callable[[str], bytes]) -> bytes:
    try:
        return style.read_file(data, read)
    except InvalidInputError as error:
        raise BadCasesError(f"{path}: {error}") from None


def _generate(task: Task, generated: Generated, existing: list[_Draft]) -> list[_Draft]:
    """An input that is already a file is left out and not replaced."""
    with _blaming(f"{PRACTICE_PATH}: generated", []):
        made = generate_inputs(task, generated.count, generated.seed)
    inputs = {draft.case.data.input for draft in existing}
    names = {draft.case.name for draft in existing}
    drafts = []
    for number, data in enumerate(made, start=1):
        if data in inputs:
            continue
        name = f"generated/{number:0{len(str(generated.count))}}"
        while name in names:
            name += "_"
        case = PackageCase(name, CaseData(data, b""), is_generated=True)
        drafts.append(_Draft(f"generated case {number}", case, has_answer=False))
    return drafts


def _validate(task: Task, drafts: list[_Draft]) -> None:
    with _blaming("input_validators/" if task.input_validators else RULES_PATH, drafts):
        invalid = find_invalid(task, [draft.case.data.input for draft in drafts])
    faults = [f"{drafts[index].place}: {rule}" for index, rule in sorted(invalid.items())]
    if len(faults) > _MOST_FAULTS_SHOWN:
        faults[_MOST_FAULTS_SHOWN:] = [f"and {len(faults) - _MOST_FAULTS_SHOWN} more"]
    if faults:
        raise BadCasesError("\n".join(faults))


def _answer(task: Task, reference: PackageSolution | None, drafts: list[_Draft]) -> None:
    if not drafts:
        return
    if reference is None:
        raise BadCasesError(
            f"{drafts[0].place}: has no answer, and submissions/accepted/ has no solution "
            "that can compute it"
        )
    inputs = [draft.case.data.input for draft in drafts]
    with _blaming(f"submissions/{reference.path}", drafts):
        answers = compute_answers(task, reference.solution, inputs)
    for draft, answer in zip(drafts, answers, strict=True):
        draft.case = replace(draft.case, data=CaseData(draft.case.data.input, answer))


def _warn_of_wide_numbers(files: PackageFiles, style: Style, drafts: list[_Draft]) -> None:
    places = [
        draft.place
        for draft in drafts
        if style.has_wide_number(draft.case.data.input + draft.case.data.answer)
    ]
    if places:
        others = f" (cases with such a value: {len(places)})" if len(places) > 1 else ""
        files.warn(
            places[0],
            "a long is beyond 2^53 - 1, the most that a JavaScript number holds exactly; "
            f"JavaScript solutions get it, and must return it, as a BigInt{others}",
        )
