"""Writes a problem as a package of version 2025-09, which reads back as the same problem."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import asdict
from pathlib import Path
from typing import Any

import yaml

from problems.definition.case import Case
from problems.definition.package import Package
from problems.definition.solution import Expectation
from problems.definition.study_material import with_moved_solutions
from problems.definition.task import Task, Validator
from problems.formats.kattis.credits import credits_as_keys
from problems.formats.kattis.destination import replace_export
from problems.formats.kattis.file_names import case_stems, solution_files
from problems.formats.kattis.practice import PRACTICE_PATH, RULES_PATH, Practice
from problems.styles.tokens import merge_flags
from sandbox.languages.signature import as_keys


def write_package(package: Package, folder: Path) -> None:
    """`folder` is new, empty, or an earlier export that nobody edited. Raises PackageError."""
    files = {
        path: content.encode() if isinstance(content, str) else content
        for path, content in _files(package)
    }
    replace_export(folder, files)


def _files(package: Package) -> Iterator[tuple[str, str | bytes]]:
    task = package.task
    stems = case_stems(package.cases)
    places = solution_files(package.solutions)
    yield "problem.yaml", _yaml(_metadata(package))
    yield PRACTICE_PATH, _yaml(_practice(package, stems, places))
    yield "statement/problem.en.md", package.statement
    yield from ((f"statement/{name}", each) for name, each in package.pictures.items())
    yield from ((f"attachments/{name}", each) for name, each in package.attachments.items())
    if task.rules:
        yield RULES_PATH, task.rules
    for validator in task.input_validators:
        yield from _validator_files("input_validators", validator)
    for validator in task.output_validators:
        if len(task.output_validators) == 1:
            yield from ((f"output_validator/{each.name}", each.text) for each in validator.files)
        else:  # Only the legacy format has several, so they keep its folder.
            yield from _validator_files("output_validators", validator)
    seen: Counter[bytes] = Counter()
    for stem, case in zip(stems, package.cases, strict=True):
        yield f"data/{stem}.in", case.data.input
        yield f"data/{stem}.ans", case.data.answer
        arguments = _input_arguments(task, case.data.input, seen[case.data.input])
        seen[case.data.input] += 1
        if settings := _given(**_case_settings(case, task), input_validator_args=arguments):
            yield f"data/{stem}.yaml", _yaml(settings)
    for each in package.solutions:
        yield f"submissions/{places[each.path]}", each.source
    if rules := dict(_expectations(package, places)):
        yield "submissions/submissions.yaml", _yaml(rules)


def _metadata(package: Package) -> dict[str, Any]:
    limits = package.task.limits
    is_whole = limits.time_seconds == int(limits.time_seconds)
    return {
        "problem_format_version": "2025-09",
        "name": package.title,
        **credits_as_keys(package.credits, package.slug),
        "limits": _given(
            time_limit=int(limits.time_seconds) if is_whole else limits.time_seconds,
            # The format wants the limit to be a multiple of the resolution.
            time_resolution=None if is_whole else limits.time_seconds,
            memory=limits.memory_mb,
            output=limits.output_mb,
        ),
    }


def _practice(package: Package, stems: list[str], places: dict[str, str]) -> dict[str, Any]:
    task = package.task
    generated = asdict(package.generated) if package.generated and task.rules else None
    cases = dict(zip(stems, package.cases, strict=True))
    traps = {
        trap.name: {
            "solutions": [_program(places.get(path, path)) for path in trap.solutions],
            "explanation": trap.explanation,
        }
        for trap in package.traps
    }
    exported = _given(
        generated=generated,
        generated_cases=[stem for stem, case in cases.items() if case.is_generated],
        ungrouped_cases=[stem for stem, case in cases.items() if _is_ungrouped(task, case)],
        names={stem: case.name for stem, case in cases.items() if case.name != _name(stem)},
    )
    own = _given(
        slug=package.slug,
        difficulty=package.difficulty,
        topics=package.topics,
        signature=as_keys(task.signature),
        compare=_comparison(task),
        generated=generated,
        traps=traps,
    )
    study = {key: each for key, each in package.study.items() if key not in Practice.model_fields}
    programs = {path: _program(place) for path, place in places.items()}
    return own | with_moved_solutions(study, programs) | _given(exported=exported)


def _name(stem: str) -> str:
    return stem.partition("/")[2]


def _program(place: str) -> str:
    return "/".join(place.split("/")[:2])


def _comparison(task: Task) -> object:
    mode = task.comparison.mode
    if mode == "exact" or task.output_validators:
        return None
    return {"tolerance": task.comparison.tolerance} if mode == "tolerance" else mode


def _case_settings(case: Case, task: Task) -> dict[str, Any]:
    flags = case.validator_flags
    return {
        "description": case.description,
        "hint": case.hint,
        "full_feedback": None if case.full_feedback == case.is_sample else case.full_feedback,
        "output_validator_args": flags if task.output_validators else merge_flags(flags),
    }


def _is_ungrouped(task: Task, case: Case) -> bool:
    return any(x.groups and not x.arguments_for(case.data.input) for x in task.input_validators)


def _input_arguments(task: Task, case_input: bytes, earlier_uses: int) -> dict[str, object]:
    """An input that lies in several groups is a case in each of them."""
    arguments = {}
    for validator in task.input_validators:
        choices = validator.arguments_for(case_input) or [validator.arguments]
        arguments[validator.name] = choices[earlier_uses % len(choices)]
    return _given(**arguments)


def _validator_files(folder: str, validator: Validator) -> Iterator[tuple[str, str]]:
    if [each.name for each in validator.files] != [validator.name]:
        folder = f"{folder}/{validator.name}"
    return ((f"{folder}/{each.name}", each.text) for each in validator.files)


def _expectations(package: Package, places: dict[str, str]) -> Iterator[tuple[str, object]]:
    """A solution's own rule adds to its folder's, so that is lifted, and each states its own."""
    lifted = {each.role for each in package.solutions if each.own_expectations}
    yield from ((folder, asdict(Expectation())) for folder in sorted(lifted))
    for each in package.solutions:
        if each.role in lifted:
            pattern = _program(places[each.path])
            for expectation in each.expectations:
                yield pattern, asdict(expectation)
                # A key may be given once, but braces spell the same name anew.
                pattern = f"{{{pattern}}}"


def _given(**values: object) -> dict[str, Any]:
    return {key: value for key, value in values.items() if value or value is False}


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: object) -> bool:
        return True

    def represent_str(self, data: str) -> yaml.ScalarNode:
        # The reader takes these words, in any letter case, for values.
        is_word = re.fullmatch("null|true|false", data, re.IGNORECASE)
        style = '"' if is_word else "|" if "\n" in data else None
        return self.represent_scalar("tag:yaml.org,2002:str", data, style)


_Dumper.add_representer(str, _Dumper.represent_str)


def _yaml(data: dict[str, Any]) -> str:
    def dump(allow_unicode: bool) -> str:
        return yaml.dump(
            data, Dumper=_Dumper, sort_keys=False, width=100, allow_unicode=allow_unicode
        )

    # The reader takes a no-break space for an ordinary one, unless it is escaped.
    text = dump(allow_unicode=True)
    return dump(allow_unicode=False) if "\N{NO-BREAK SPACE}" in text else text
