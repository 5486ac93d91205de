"""Java: a lasting javac in one sandbox; in another, a JVM with a class loader for each case."""

import os
import re
from base64 import b64decode
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path

from sandbox.errors import CompileError, SandboxError
from sandbox.isolation import pool
from sandbox.isolation.blueprint import DRIVER_FOLDER, Blueprint
from sandbox.isolation.exchange import exchange
from sandbox.isolation.frames import Frame, Kind
from sandbox.isolation.limits import MEBIBYTE
from sandbox.isolation.system_programs import run_tool
from sandbox.languages.java.metering import METERING
from sandbox.languages.java.syntax import JavaSyntax
from sandbox.languages.language import (
    COMPILE_LIMITS,
    Command,
    Files,
    Language,
    compiler_failure,
    entry_point,
)
from sandbox.languages.signature import (
    VOID,
    ClassSignature,
    FunctionSignature,
    Method,
    Signature,
)
from sandbox.text import printable

_DRIVER_SOURCE = Path(__file__).parent / "driver"
_OLDEST_RELEASE = 17
_YOUNG_GENERATION_MB = 24
# What the JVM takes beside its heap.
_OUTSIDE_THE_HEAP_MB = 64
# A compiler that a large source has grown past this is not kept.
_LASTING_COMPILER_MB = 200
_JVM_OPTIONS = ("-XX:+UseSerialGC", "-XX:-UsePerfData")
_QUICK_START = "-XX:TieredStopAtLevel=1"
_STACK = "-Xss64m"
_JAVAC_OPTIONS = ("-encoding", "UTF-8")
_DRIVER_OPTIONS = (
    *_JVM_OPTIONS,
    "-XX:ActiveProcessorCount=1",
    "-Xlog:disable",
    "-Dfile.encoding=UTF-8",
    "--add-opens=java.base/java.io=ALL-UNNAMED",
    f"--class-path={DRIVER_FOLDER}",
)
# For VariantCompiler.java.
_INSIDE_JAVAC = tuple(
    f"--add-exports=jdk.compiler/com.sun.tools.javac.{each}=ALL-UNNAMED" for each in ("api", "util")
)
_NODE_PACKAGES = {"GraphNode": "ladder.nodes.graph", "RandomListNode": "ladder.nodes.random"}
_MAIN = re.compile(rb"\bvoid\s+main\s*\(")
_PACKAGE = re.compile(rb"^\s*package\s+([\w.]+)\s*;", re.MULTILINE | re.ASCII)


def _node_package(signature: Signature | None) -> str:
    return "".join(_NODE_PACKAGES.get(node, "") for node in (signature.nodes if signature else ()))


def _first_line(signature: Signature | None) -> bytes:
    return f"{_describe(signature) if signature else ''}\n".encode()


def _describe(signature: Signature) -> str:
    """As Callable.java reads it."""
    if isinstance(signature, ClassSignature):
        return " ".join(map(_describe_method, signature.callables))
    return " ".join(map(_describe_method, (Method("Solution", (), VOID), signature)))


def _describe_method(method: Method) -> str:
    places = {"": -1} | {each.name: place for place, each in enumerate(method.parameters)}
    answer = (method.result, method.node_of) if isinstance(method, FunctionSignature) else ("", "")
    fields = [
        *(method.name, method.listed_as, method.returns),
        *(str(places[name]) for name in answer),
        *(f"{x.name},{x.type},{places[x.node_of]},{places[x.cycle_of]}" for x in method.parameters),
    ]
    return ";".join(fields).replace(" ", "")


class Java(Language):
    name = "java"
    title = "Java"
    extensions = (".java",)
    libraries = (
        "java.util with its streams, functions and concurrency, java.math and java.io, "
        "already imported",
        "Pair, with getKey and getValue",
    )
    program = "javac"
    setting = "LADDER_JAVA"
    system_packages = ("default-jdk-headless",)
    driver_sources = (_DRIVER_SOURCE,)
    syntax = JavaSyntax()
    metering = METERING
    self_test = (
        "class Solution { static List<Integer> seen = new ArrayList<>(); int twice(int number) {"
        ' if (number < 0) throw new Error("below zero"); seen.add(number);'
        " return seen.get(0) * 2; } }"
    )
    time_factor = 2.0
    extra_memory_mb = 128

    def version(self) -> str:
        return f"OpenJDK {self._release}"

    def compile(self, source: str, signature: Signature | None) -> bytes:
        classes = self._ask_compiler(f"{_node_package(signature)}\n{source}")
        return _first_line(signature) + classes

    def compile_variants(self, sources: Sequence[str], signature: Signature | None) -> list[bytes]:
        parts = [_node_package(signature), *(each.replace("\0", r"\u0000") for each in sources)]
        try:
            lines = self._ask_compiler("variants\n" + "\0".join(parts)).split(b"\n")
        except CompileError:
            return [b""] * len(sources)
        return [line and _first_line(signature) + b64decode(line) for line in lines]

    def _ask_compiler(self, request: str) -> bytes:
        [blueprint] = self.compilers()
        compiler = pool.take(blueprint)
        is_reusable = False
        try:
            reply = exchange(compiler, Frame(Kind.LOAD, request.encode()), COMPILE_LIMITS)
            kind = reply.frame.kind if reply.frame else None
            is_small = reply.memory_bytes < _LASTING_COMPILER_MB * MEBIBYTE
            is_reusable = is_small and kind in (Kind.READY, Kind.COMPILE_ERROR)
        finally:
            (pool.keep_for_reuse if is_reusable else pool.discard)(compiler)
        if kind is Kind.EXITED:
            raise SandboxError(f"javac ended: {printable(reply.stderr, 2000)}")
        if reply.frame is None or kind is not Kind.READY:
            raise CompileError(compiler_failure(reply))
        return reply.frame.payload

    def tool_commands(self, sources: Files, output: str) -> tuple[Command, Command]:
        mains = {name: text for name, text in sources.items() if _MAIN.search(text)}
        entry = entry_point(mains or sources, "Main.java")
        package = _PACKAGE.search(sources[entry])
        main_class = (f"{package[1].decode()}." if package else "") + Path(entry).stem
        java, options = f"{self._home}/bin/java", (*_JVM_OPTIONS, _QUICK_START, "-Xmx1536m")
        javac = (f"{java}c", *(f"-J{each}" for each in options), *_JAVAC_OPTIONS)
        return (*javac, "-d", output, *sources), (java, *options, _STACK, "-cp", ".", main_class)

    def build_driver(self, folder: Path) -> None:
        options = (*_JAVAC_OPTIONS, "-XDstringConcat=inline", "-d", folder)
        run_tool(self._home / "bin/javac", *options, *_DRIVER_SOURCE.rglob("*.java"))

    def runner(self, memory_mb: int) -> Blueprint:
        heap = (f"-Xmx{memory_mb - _OUTSIDE_THE_HEAP_MB}m", f"-Xmn{_YOUNG_GENERATION_MB}m")
        # With reserved pages, a stack overflow walks every frame and takes hundreds of MiB.
        stack = (_STACK, "-XX:StackReservedPages=0")
        options = (*heap, *stack, "-DONLINE_JUDGE=true")
        return self._blueprint(self.name, memory_mb, *options, "ladder.Runner")

    def compilers(self) -> list[Blueprint]:
        options = ("-Xmx512m", "-Xms24m", "-Xmn8m", "-Xss32m", _QUICK_START, *_INSIDE_JAVAC)
        return [self._blueprint("javac", COMPILE_LIMITS.memory_mb, *options, "ladder.Compiler")]

    def explain_error(self, error: str, source: str, signature: Signature | None) -> str:
        lines = source.split("\n")

        def with_its_line(call: re.Match[str]) -> str:
            line = "".join(lines[int(call[1]) - 1 : int(call[1])])
            return f"{call[0]}\n        {line.strip()[:200]}"

        return re.sub(r"(?m)^    at .*\(Solution\.java:(\d{1,7})\).*", with_its_line, error)

    def _blueprint(self, purpose: str, memory_mb: int, *arguments: str) -> Blueprint:
        home = self._home
        return Blueprint(
            purpose=purpose,
            command=(str(home / "bin/java"), *_DRIVER_OPTIONS, *arguments),
            memory_mb=memory_mb,
            driver_folder=self.driver_folder,
            visible=(home, *self._settings),
            environment=(
                # With no /proc, the launcher cannot find its libraries by its own path.
                ("LD_LIBRARY_PATH", f"{home}/lib/server:{home}/lib:{home}/../lib"),
                # Lets each case's thread take over the stack of an earlier one.
                ("GLIBC_TUNABLES", f"glibc.pthread.stack_cache_size={256 * MEBIBYTE}"),
            ),
        )

    @cached_property
    def _home(self) -> Path:
        home = self.executable.parent.parent
        if not (home / "bin/javac").exists():
            raise SandboxError(f"the Java in {home} has no compiler")
        return home

    @cached_property
    def _settings(self) -> tuple[Path, ...]:
        """Debian moves a JDK's settings to /etc, and links to them."""
        folder = Path(os.path.realpath(self._home / "lib/jvm.cfg")).parent
        return () if folder.is_relative_to(self._home) else (folder,)

    @cached_property
    def _release(self) -> str:
        release = run_tool(self._home / "bin/java", "--version").split()[1]
        if int(re.split(r"\D", release)[0]) < _OLDEST_RELEASE:
            raise SandboxError(f"Java {release} is too old: {_OLDEST_RELEASE} or later is needed")
        return release
