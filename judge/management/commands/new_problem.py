"""`ladder new_problem`: writes a small package for an author to change."""

import re
import shlex
import shutil
from pathlib import Path
from typing import Any

import yaml
from django.core.management.base import CommandParser

from judge.management.base import LadderCommand, UsageError
from problems.formats.tree import is_clutter
from problems.store.bundled import CATALOGUE
from sandbox.text import printable

_STARTERS = CATALOGUE / "starters"


class Command(LadderCommand):
    help = "Write a small package that verifies, to start a problem from."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("folder", metavar="FOLDER", type=Path, help="a new or empty folder")
        parser.add_argument(
            "--style",
            choices=sorted(each.parent.name for each in _STARTERS.glob("*/problem.yaml")),
            default="function",
            help="how a solution is called (default: function)",
        )

    def handle(self, *, folder: Path, style: str, **_: Any) -> None:
        try:
            if folder.exists() and not all(is_clutter(each.name) for each in folder.iterdir()):
                raise UsageError(printable(f"{folder}: is not empty; name a new folder"))
            _write(_STARTERS / style, folder)
        except OSError as error:
            raise UsageError(printable(f"{error.filename or folder}: {error.strerror}")) from error
        path = printable(shlex.quote(str(folder)))
        self.stdout.write(
            f"Wrote a {style} problem in {path}. Make it your own, then:\n\n"
            f"  ladder verify {path}\n  ladder import_problem {path} --publish"
        )


def _write(starter: Path, folder: Path) -> None:
    for source in starter.rglob("*"):
        if source.is_file() and "__pycache__" not in source.parts:
            target = folder / source.relative_to(starter)
            target.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(source, target)
    metadata = yaml.safe_load((starter / "problem.yaml").read_text())
    words = re.findall(r"[^\W_]+", folder.resolve().name)
    metadata["name"] = " ".join(x[0].upper() + x[1:] for x in words) or metadata["name"]
    text = yaml.safe_dump(metadata, sort_keys=False, allow_unicode=True)
    (folder / "problem.yaml").write_text(text, encoding="utf-8")
