"""Builds a tool from its source files, in the sandbox, and says how it is started."""

import re
from collections.abc import Callable, Iterable, Mapping
from contextlib import closing
from dataclasses import dataclass
from pathlib import PurePosixPath

from sandbox.errors import CompileError
from sandbox.execution.blame import JudgeCheck
from sandbox.execution.tools.bench import MEMORY_MB, RESULTS, Bench, ToolError
from sandbox.isolation.limits import Limits
from sandbox.isolation.system_programs import find_program
from sandbox.languages import LANGUAGES, Language, language_for_file
from sandbox.languages.compiling import MESSAGE_CHARACTERS
from sandbox.text import printable

_BUILD_LIMITS = Limits(time_seconds=60, memory_mb=MEMORY_MB, output_mb=32)
_JVM_OPTIONS = ("-XX:+UseSerialGC", "-XX:-UsePerfData", "-XX:TieredStopAtLevel=1", "-Xmx1536m")
_JAVA_MAIN = re.compile(rb"\bvoid\s+main\s*\(")
_JAVA_PACKAGE = re.compile(rb"^\s*package\s+([\w.]+)\s*;", re.MULTILINE | re.ASCII)

Files = Mapping[str, bytes]
Command = tuple[str, ...]


@dataclass(frozen=True)
class Tool:
    """`command` runs on a Bench for `language`, among `files`."""

    language: Language
    command: Command
    files: Files


def language_of_source(name: str) -> Language | None:
    """The C++ toolchain builds a tool in C as well."""
    return LANGUAGES["cpp"] if name.endswith((".c", ".C")) else language_for_file(name)


def build_tool(files: Files) -> Tool:
    """Files that are not sources, such as headers, lie beside them. Raises CompileError."""
    languages = {name: found for name in files if (found := language_of_source(name))}
    if len(set(languages.values())) != 1:
        raise CompileError("its sources must be in one language")
    [language] = set(languages.values())
    return JudgeCheck(language).attempt(lambda: _build(language, files, languages))


def _build(language: Language, files: Files, sources: Iterable[str]) -> Tool:
    program = language.runner(MEMORY_MB).command[0]
    build, command = _RECIPES[language.name](program, {name: files[name] for name in sources})
    try:
        with closing(Bench(language)) as bench:
            ending = bench.run(build, files, b"", _BUILD_LIMITS)
    except ToolError as error:
        raise CompileError(f"the compiler {error}") from None
    if ending.status:
        raise CompileError(printable(ending.stderr + ending.stdout, MESSAGE_CHARACTERS).strip())
    return Tool(language, command, {**files, **ending.results})


def _entry_point(sources: Files, *usual: str) -> str:
    entry = next((name for name in usual if name in sources), None)
    if entry is None and len(sources) > 1:
        raise CompileError(f"of several files, the one to run must be named {usual[0]}")
    return entry or next(iter(sources))


def _cpp(_: str, sources: Files) -> tuple[Command, Command]:
    typed = (("-x", "c" if name.endswith(".c") else "c++", name) for name in sources)
    flags = ("-std=gnu++20", "-O2", "-fsigned-char", "-s", "-w", "-I.", "-fmax-errors=10")
    compiler = str(find_program("g++", "LADDER_CXX"))
    output = ("-o", f"{RESULTS}/ladder-tool")
    return (compiler, *flags, *(word for each in typed for word in each), *output), (
        "./ladder-tool",
    )


def _python(interpreter: str, sources: Files) -> tuple[Command, Command]:
    entry = _entry_point(sources, "__main__.py", "main.py")
    return (interpreter, "-I", "-m", "py_compile", *sources), (interpreter, "-B", entry)


def _java(java: str, sources: Files) -> tuple[Command, Command]:
    mains = {name: text for name, text in sources.items() if _JAVA_MAIN.search(text)}
    entry = _entry_point(mains or sources, "Main.java")
    package = _JAVA_PACKAGE.search(sources[entry])
    main_class = (f"{package[1].decode()}." if package else "") + PurePosixPath(entry).stem
    options = (*(f"-J{each}" for each in _JVM_OPTIONS), "-encoding", "UTF-8", "-d", RESULTS)
    return (f"{java}c", *options, *sources), (
        java,
        *_JVM_OPTIONS,
        "-Xss64m",
        "-cp",
        ".",
        main_class,
    )


def _javascript(node: str, sources: Files) -> tuple[Command, Command]:
    entry = _entry_point(sources, "main.js")
    return (node, "--check", entry), (node, entry)


# From the language's own program and the sources: the commands that build and that run.
_RECIPES: dict[str, Callable[[str, Files], tuple[Command, Command]]] = {
    "cpp": _cpp,
    "python": _python,
    "java": _java,
    "javascript": _javascript,
}
