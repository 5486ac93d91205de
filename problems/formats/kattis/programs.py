"""A package's programs: each is a file or a folder, often with stray binaries beside it."""

import ast
import re
import warnings
from collections import defaultdict

from problems.decoding import clean_stream
from problems.formats.kattis.files import PackageFiles

_PYTHON_2_MARK = re.compile(r"#!.*python2")


def find_programs(files: PackageFiles, folder: str) -> dict[str, list[str]]:
    """The paths of each program's text files, by the name of its file or folder."""
    programs = defaultdict(list)
    for path in files.below(folder):
        if b"\0" not in clean_stream(files.read_bytes(path)):
            programs[path.removeprefix(f"{folder}/").partition("/")[0]].append(path)
    return dict(sorted(programs.items()))


def is_python_2(source: str) -> bool:
    """Older packages do not always say so in the first line. Nothing is run."""
    if _PYTHON_2_MARK.match(source):
        return True
    try:
        with warnings.catch_warnings(action="ignore"):
            ast.parse(source)
    except SyntaxError as error:
        return error.msg.startswith("Missing parentheses in call to")
    except (ValueError, RecursionError, MemoryError):
        return False
    return False
