"""Picks one statement from a package, as Markdown, and the title that goes with it."""

import posixpath
import re
from dataclasses import dataclass

from problems.definition.package import PackageError, check_markdown
from problems.formats.kattis.files import PackageFiles
from problems.formats.kattis.pictures import Pictures
from problems.formats.kattis.unsupported import refuse
from problems.formats.latex.conversion import Conversion
from problems.formats.latex.source import prepare

_LONGEST_TITLE = 200
_FILE = re.compile(r"(?:problem_)?statement/problem(?:\.([A-Za-z-]+))?\.(md|tex|pdf)")
_SAMPLE_MARK = re.compile(r"\{\{(?:nextsample|remainingsamples)\}\}")
_PLAIN_TITLE = re.compile(r"^%% *plainproblemname:(.+)", re.MULTILINE)


@dataclass(frozen=True)
class Statement:
    title: str
    markdown: str
    pictures: dict[str, bytes]


def read_statement(files: PackageFiles, names: dict[str, str]) -> Statement:
    """`names` are problem.yaml's, by language."""
    found = [match for path in files if (match := _FILE.fullmatch(path))]
    if not found:
        raise PackageError("statement/problem.en.md: is missing; a package needs a statement")
    path, language, kind = min(found, key=_preference).group(0, 1, 2)
    if kind == "pdf":
        refuse(path, "PDF statements")
    text = files.read_text(path).strip()
    title = names.get(language or "en") or next(iter(names.values()), "")
    pictures = Pictures(files, posixpath.dirname(path))
    if kind == "tex":
        conversion = _convert(files, path, text, pictures)
        plain_title = _PLAIN_TITLE.search(text)
        title = title or (plain_title[1] if plain_title else conversion.title)
        text = conversion.markdown
        check_markdown(f"{path}, as Markdown", text)
    else:
        check_markdown(path, text)
        pictures.take_all(path, text)
        text = _SAMPLE_MARK.sub("", text).strip()
    if not text:
        raise PackageError(f"{path}: is empty")
    title = " ".join(title.split()) or files.name
    if len(title) > _LONGEST_TITLE:
        raise PackageError(f"problem.yaml: name: is longer than {_LONGEST_TITLE} characters")
    return Statement(title, text + "\n", pictures.found)


def _preference(match: re.Match[str]) -> tuple[bool, bool, bool, str]:
    path, language, kind = match.group(0, 1, 2)
    return kind == "pdf", (language or "en").split("-")[0] != "en", kind != "md", path


def _convert(files: PackageFiles, path: str, text: str, pictures: Pictures) -> Conversion:
    def read_file(name: str) -> str:
        stem = posixpath.join(posixpath.dirname(path), posixpath.normpath(name))
        for included in (f"{stem}.tex", stem):
            if included in files:
                return files.read_text(included)
        raise PackageError(f"{path}: includes {name}, which is not beside it")

    try:
        conversion = Conversion(prepare(text, read_file), pictures.take_for_latex)
    except RecursionError:
        raise PackageError(f"{path}: is nested too deeply") from None
    except (LookupError, AttributeError, TypeError):  # pylatexenc's, where arguments are missing.
        raise PackageError(f"{path}: is not valid LaTeX; a command lacks an argument") from None
    except ValueError as error:
        raise PackageError(f"{path}: {error}") from None
    if conversion.left_out:
        files.warn(
            path, f"these have no counterpart, and are left out: {', '.join(conversion.left_out)}"
        )
    return conversion
