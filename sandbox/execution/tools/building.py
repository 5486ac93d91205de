"""Builds a tool from its source files, in the sandbox, and says how it is started."""

from collections.abc import Iterable
from contextlib import closing
from dataclasses import dataclass

from sandbox.errors import CompileError
from sandbox.execution.judge_check import JudgeCheck
from sandbox.execution.tools.tool_sandbox import MEMORY_MB, RESULTS, ToolError, ToolSandbox
from sandbox.isolation.limits import Limits
from sandbox.languages import LANGUAGES, Language, language_for_file
from sandbox.languages.language import MESSAGE_CHARACTERS, Command, Files
from sandbox.text import printable

_BUILD_LIMITS = Limits(time_seconds=60, memory_mb=MEMORY_MB, output_mb=32)


@dataclass(frozen=True)
class Tool:
    """`command` runs in a ToolSandbox for `language`, among `files`."""

    language: Language
    command: Command
    files: Files


def language_of_source(name: str) -> Language | None:
    others = (each for each in LANGUAGES.values() if name.endswith(each.tool_extensions))
    return next(others, None) or language_for_file(name)


def build_tool(files: Files) -> Tool:
    """Files that are not sources, such as headers, lie beside them. Raises CompileError."""
    languages = {name: found for name in files if (found := language_of_source(name))}
    if len(set(languages.values())) != 1:
        raise CompileError("its sources must be in one language")
    [language] = set(languages.values())
    return JudgeCheck(language).attempt(lambda: _build(language, files, languages))


def _build(language: Language, files: Files, sources: Iterable[str]) -> Tool:
    build, command = language.tool_commands({name: files[name] for name in sources}, RESULTS)
    try:
        with closing(ToolSandbox(language)) as sandbox:
            ending = sandbox.run(build, files, b"", _BUILD_LIMITS)
    except ToolError as error:
        raise CompileError(f"the compiler {error}") from None
    if ending.status:
        raise CompileError(printable(ending.stderr + ending.stdout, MESSAGE_CHARACTERS).strip())
    return Tool(language, command, {**files, **ending.results})
