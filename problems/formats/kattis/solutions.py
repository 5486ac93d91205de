"""The solutions in submissions/, right and wrong, in the languages that Ladder runs."""

from dataclasses import replace

from problems.definition.solution import ROLE_EXPECTATIONS, Solution
from problems.formats.kattis.files import PackageFiles
from problems.formats.kattis.programs import find_programs, is_python_2
from problems.formats.kattis.solution_settings import SolutionSettings
from sandbox.languages import LANGUAGES, language_for_file

# The format's codes for languages, where they differ from Ladder's.
_LANGUAGE_CODES = {"python3": "python"}


def read_solutions(files: PackageFiles, settings: SolutionSettings) -> tuple[Solution, ...]:
    solutions = []
    for folder, inside in find_programs(files, "submissions").items():
        if inside == [f"submissions/{folder}"] and language_for_file(folder):
            files.warn(
                inside[0], "is ignored: it belongs in a folder such as submissions/accepted/"
            )
        for name, paths in find_programs(files, f"submissions/{folder}").items():
            path = f"{folder}/{name}"
            own = settings.of(path)
            if own.expectations is None:
                known = ", ".join(ROLE_EXPECTATIONS)
                files.warn(f"submissions/{path}", f"is ignored: its folder is not one of {known}")
            elif solution := _read_program(files, path, paths, own.language):
                if own.expectations != solution.expectations:
                    solution = replace(solution, own_expectations=own.expectations)
                solutions.append(solution)
    return tuple(solutions)


def _read_program(files: PackageFiles, path: str, paths: list[str], code: str) -> Solution | None:
    place = f"submissions/{path}"
    if len(paths) > 1:
        files.warn(place, "is ignored: solutions of several files are not run")
        return None
    language = (
        LANGUAGES.get(_LANGUAGE_CODES.get(code, code)) if code else language_for_file(paths[0])
    )
    if language:
        source = files.read_text(paths[0])
        if code or not (language.name == "python" and is_python_2(source)):
            return Solution(language.name, source, path)
    files.warn(place, "is ignored: it is not in a language that Ladder runs")
    return None
