"""Picks one statement from a package, as Markdown, and the title that goes with it."""

import re
from dataclasses import dataclass

from problems.packages.files import PackageFiles
from problems.packages.package import PackageError
from problems.packages.unsupported import refuse

_LONGEST_TITLE = 200
_FILE = re.compile(r"(?:problem_)?statement/problem(?:\.([A-Za-z-]+))?\.(md|tex|pdf)")
_SAMPLE_MARK = re.compile(r"\{\{(?:nextsample|remainingsamples)\}\}")
_PICTURE = re.compile(r"!\[[^\[\]]*\]\(|<img\b")
_LATEX_TITLES = (
    re.compile(r"^%% *plainproblemname:(.+)", re.MULTILINE),
    re.compile(r"\\problemname *\{([^{}]+)\}"),
)


@dataclass(frozen=True)
class Statement:
    title: str
    markdown: str


def read_statement(files: PackageFiles, names: dict[str, str]) -> Statement:
    """`names` are problem.yaml's, by language."""
    found = [match for path in files if (match := _FILE.fullmatch(path))]
    if not found:
        raise PackageError("statement/problem.en.md: is missing; a package needs a statement")
    path, language, kind = min(found, key=_preference).group(0, 1, 2)
    if kind == "pdf":
        refuse(path, "PDF statements")
    text = files.read_text(path).strip()
    if not text:
        raise PackageError(f"{path}: is empty")
    title = names.get(language or "en") or next(iter(names.values()), "")
    if kind == "tex":
        files.warn(path, "LaTeX is shown as its source; add a Markdown statement beside it")
        title = title or _latex_title(text)
        text = _as_code(text)
    else:
        if _PICTURE.search(text):
            files.warn(path, "pictures are not imported")
        text = _SAMPLE_MARK.sub("", text).strip()
    title = " ".join(title.split()) or files.name
    if len(title) > _LONGEST_TITLE:
        raise PackageError(f"problem.yaml: name: is longer than {_LONGEST_TITLE} characters")
    return Statement(title, text + "\n")


def _preference(match: re.Match[str]) -> tuple[bool, bool, bool, str]:
    path, language, kind = match.group(0, 1, 2)
    return kind == "pdf", (language or "en").split("-")[0] != "en", kind != "md", path


def _latex_title(text: str) -> str:
    return next((match[1] for pattern in _LATEX_TITLES if (match := pattern.search(text))), "")


def _as_code(text: str) -> str:
    fence = "`" * (1 + max(map(len, ["``", *re.findall("`+", text)])))
    return f"{fence}latex\n{text}\n{fence}"
