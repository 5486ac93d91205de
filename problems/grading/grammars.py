"""Input validators in the Checktestdata language, which become Python programs in the sandbox."""

from collections.abc import Sequence
from contextlib import closing

from problems.definition.task import SourceFile
from sandbox.errors import CompileError
from sandbox.execution.tools.building import Tool
from sandbox.execution.tools.tool_sandbox import (
    MEMORY_MB,
    RESULTS,
    ToolError,
    ToolSandbox,
    library_files,
)
from sandbox.isolation.limits import Limits
from sandbox.languages import LANGUAGES
from sandbox.text import printable

_LIMITS = Limits(time_seconds=60, memory_mb=MEMORY_MB, output_mb=32)
_MESSAGE_CHARACTERS = 1000


def is_grammar(files: Sequence[SourceFile]) -> bool:
    return len(files) == 1 and files[0].name.endswith(".ctd")


def build_grammar(grammar: SourceFile) -> Tool:
    """The program exits with 42 or 43, like any other validator. Raises CompileError."""
    python = LANGUAGES["python"]
    start = (str(python.executable), "-B")
    convert = (*start, "-m", "checktestdata", "grammar.ctd", "--convert", f"{RESULTS}/grammar.py")
    files = library_files("checktestdata") | {"grammar.ctd": grammar.text.encode()}
    try:
        with closing(ToolSandbox(python)) as sandbox:
            ending = sandbox.run(convert, files, b"", _LIMITS)
    except ToolError as error:
        raise CompileError(f"checktestdata {error}") from None
    if ending.status:
        raise CompileError(printable(ending.stderr.strip(), _MESSAGE_CHARACTERS))
    return Tool(python, (*start, "grammar.py"), ending.results)
