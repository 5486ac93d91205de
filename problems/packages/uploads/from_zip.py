"""Cases from a zip of input and answer files, under the names that people and judges give them."""

import io
import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from pathlib import PurePosixPath

from problems.grading.inputs import read_answer, read_input
from problems.packages.archive import open_archive
from problems.packages.case_settings import GROUP_FILES, read_notes
from problems.packages.decoding import read_case_data
from problems.packages.files import PackageFiles, tidy_extension
from problems.packages.package import PackageError
from problems.packages.tree import File, flatten
from problems.packages.uploads.case import UploadedCase
from sandbox.signature import Signature
from sandbox.text import printable

_WORDS = {
    **dict.fromkeys(("input", "inputs", "in"), ".in"),
    **dict.fromkeys(("answer", "answers", "ans", "expected"), ".ans"),
    **dict.fromkeys(("output", "outputs", "out"), ".out"),
}
_EXTENSIONS = {f".{word}": role for word, role in _WORDS.items()} | {
    **dict.fromkeys((".a", ".sol", ".ok"), ".ans"),
    **{each: each for each in (".yaml", ".desc", ".hint")},
}
_ROLE_WORD = re.compile(
    rf"[-_. ]?(?<![a-z])(expected[-_ ]?output|{'|'.join(_WORDS)})(?![a-z])", re.IGNORECASE
)
_BESIDE_THE_CASES = re.compile(
    r"(readme|licen[cs]e|makefile|info)(\.txt)?|.*\.(md|pdf|png|jpe?g|svg|py|sh|cpp|cc|java|js)",
    re.IGNORECASE,
)
_WORKBOOK_FILES = {"[Content_Types].xml", "mimetype"}


def read_zip(file_name: str, content: bytes, signature: Signature | None) -> Iterator[UploadedCase]:
    with open_archive(file_name, io.BytesIO(content)) as root:
        if _WORKBOOK_FILES & root.keys():
            raise PackageError(f"{file_name}: is a workbook; save the sheet as CSV")
        files = _without_the_rest_of_a_package(flatten(root))
        cases = _pair(files)
        enclosing = _enclosing_folders(list(cases))
        for stem in sorted(cases, key=_natural_order):
            roles = cases[stem]
            answer = roles.get(".ans") or roles.get(".out")
            if ".in" not in roles:
                if answer:
                    raise PackageError(f"{answer}: is an answer with no input")
                continue

            def read(path: str, read_typed: Callable[[str, Signature], bytes]) -> bytes:
                return read_case_data(path, files[path].read(), signature, read_typed)

            description, hint = _notes(files, roles)
            yield UploadedCase(
                name=printable("/".join(stem[enclosing:])) or "1",
                input=read(roles[".in"], read_input),
                answer=read(answer, read_answer) if answer else None,
                description=description,
                hint=hint,
                is_sample="sample" in (part.lower() for part in stem[:-1]),
                place=printable(roles[".in"]),
            )


def _without_the_rest_of_a_package(files: dict[str, File]) -> dict[str, File]:
    for path in files:
        if PurePosixPath(path).name == "problem.yaml":
            root = path.removesuffix("problem.yaml")
            folders = (f"{root}data/sample/", f"{root}data/secret/")
            return {path: file for path, file in files.items() if path.startswith(folders)}
    return files


def _pair(files: dict[str, File]) -> dict[tuple[str, ...], dict[str, str]]:
    """Each case's files by their role. Test1.in goes with test1.out."""
    cases: dict[tuple[str, ...], dict[str, str]] = defaultdict(dict)
    spellings: dict[str, tuple[str, ...]] = {}
    for path in sorted(files):
        name = PurePosixPath(path).name
        if name in GROUP_FILES or _BESIDE_THE_CASES.fullmatch(name):
            continue
        stem, role = _classify(path, files)
        stem = spellings.setdefault("/".join(stem).lower(), stem)
        if (other := cases[stem].setdefault(role, path)) != path:
            raise PackageError(f"{path}: belongs to the same case as {other}")
    return cases


def _classify(path: str, files: dict[str, File]) -> tuple[tuple[str, ...], str]:
    """The role is in the extension (1.in), the name (input1.txt) or the folder (input/1.txt)."""
    file = PurePosixPath(tidy_extension(path).removesuffix(".txt"))
    above = [part for part in file.parts[:-1] if part.lower() not in _WORDS]
    if role := _EXTENSIONS.get(file.suffix.lower()):
        return (*above, file.stem), role
    if word := _ROLE_WORD.search(file.name):
        rest = (file.name[: word.start()] + file.name[word.end() :]).strip("-_. ")
        return (*above, rest) if rest else tuple(above), _WORDS.get(word[1].lower(), ".ans")
    for folder in reversed(file.parts[:-1]):
        if folder.lower() in _WORDS:
            return (*above, file.name), _WORDS[folder.lower()]
    if f"{path}.a" in files:
        return (*above, file.name), ".in"
    raise PackageError(
        f"{path}: is neither an input nor an answer by its name; "
        "use NAME.in and NAME.ans, or remove it"
    )


def _enclosing_folders(stems: list[tuple[str, ...]]) -> int:
    count = 0
    for parts in zip(*(stem[:-1] for stem in stems), strict=False):
        if len(set(parts)) > 1:
            break
        count += 1
    return count


def _natural_order(stem: tuple[str, ...]) -> list[list[tuple[int, str]]]:
    def key(run: str) -> tuple[int, str]:
        return (len(run.lstrip("0")), run.lstrip("0")) if run.isdigit() else (-1, run.lower())

    return [[key(run) for run in re.split(r"([0-9]+)", part)] for part in stem]


def _notes(files: dict[str, File], roles: dict[str, str]) -> tuple[str, str]:
    """The case's own files are a package in little, so they are read by the same rules."""
    notes = {f"case{role}": files[path] for role, path in roles.items()}
    try:
        return read_notes(PackageFiles("", {**notes}), "case")
    except PackageError as error:
        name, _, fault = str(error).partition(": ")
        raise PackageError(f"{roles[name.removeprefix('case')]}: {fault}") from None
