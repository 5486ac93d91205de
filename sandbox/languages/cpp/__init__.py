"""C++: compiled to a library, which a process forked for each case loads afresh."""

import re
import shutil
from concurrent.futures import ThreadPoolExecutor
from functools import cached_property, lru_cache
from pathlib import Path

from sandbox import pool
from sandbox.errors import CompileError
from sandbox.exchange import Reply, exchange
from sandbox.frames import Frame, Kind
from sandbox.isolation import RUNTIME, Blueprint
from sandbox.languages.compiling import COMPILE_LIMITS, failure_of
from sandbox.languages.cpp import messages
from sandbox.languages.cpp.starter import starter_code
from sandbox.languages.cpp.syntax import SYNTAX
from sandbox.languages.cpp.unit import translation_unit
from sandbox.languages.language import Language
from sandbox.runtimes import built_runtime
from sandbox.signature import Signature
from sandbox.toolchains import find_program, own_libraries, run_tool

_DRIVER = Path(__file__).parent / "driver"
# A precompiled header serves only a compile with the flags that made it.
_FLAGS = (
    *("-std=gnu++20", "-O2", "-fPIC", "-fno-semantic-interposition", "-DONLINE_JUDGE"),
    # Falling off the end of a function stops the program, instead of running on at random.
    *("-fsanitize=return", "-fsanitize-undefined-trap-on-error"),
    *("-pipe", "-w", "-fmax-errors=10", "-fdiagnostics-color=never"),
)
_TOOLS = ("cat", "as", "ld", "ld.bfd", "ld.gold", "addr2line")


class Cpp(Language):
    name = "cpp"
    title = "C++"
    extensions = (".cpp", ".cc", ".cxx", ".c++")
    libraries = (
        "The C++20 standard library, already included, with `using namespace std`",
        "GNU extensions, such as <ext/pb_ds/assoc_container.hpp>",
    )
    system_packages = ("g++",)
    syntax = SYNTAX
    self_test = (
        "vector<int> seen; struct Solution { int twice(int number) {"
        ' if (number < 0) throw runtime_error("below zero"); seen.push_back(number);'
        " return seen[0] * 2; } };"
    )

    def starter_code(self, signature: Signature | None) -> str:
        return starter_code(signature)

    def version(self) -> str:
        return f"GCC {self._release}, C++20"

    def compile(self, source: str, signature: Signature | None, addresses: str = "") -> bytes:
        """With `addresses`, gives their places in the source instead of the library.

        Nearly every solution needs only the common headers, which compile in half the time.
        """

        def attempt(headers: str, uses_std: bool = True) -> Reply:
            unit = translation_unit(source, signature, uses_std)
            reply = self._run_compiler(source, unit, f"{headers} {addresses}")
            if reply.frame is None:
                raise CompileError(failure_of(reply))
            return reply

        def is_compiled(reply: Reply) -> bool:
            return reply.frame == Frame(Kind.EXITED, b"0")

        reply = attempt("common")
        if not is_compiled(reply):
            reply = attempt("all")
        if is_compiled(reply):
            return reply.stdout
        # A source that spells out std::, or includes only what it needs, may have globals named
        # like the library's.
        for headers in ("all", "own") if b"is ambiguous" in reply.stderr else ():
            if is_compiled(plain := attempt(headers, uses_std=False)):
                return plain.stdout
        raise CompileError(messages.describe_compile_errors(reply.stderr))

    def _run_compiler(self, source: str, unit: str, order: str) -> Reply:
        [blueprint] = self.compilers()
        compiler = pool.take(blueprint)
        try:
            compiler.set_stdin(f"{source.replace(chr(0), ' ')}\0{unit}".encode())
            request = Frame(Kind.LOAD, f"{order}\n".encode())
            return exchange(compiler, request, COMPILE_LIMITS, keep_all_stdout=True)
        finally:
            pool.discard(compiler)

    def explain_error(self, error: str, source: str, signature: Signature | None) -> str:
        """Compiles again with line numbers, which do not change the code but do slow a verdict."""
        found = re.fullmatch(r"(.*)\nAddresses:((?: 0x[0-9a-f]{1,16}){0,64})", error, re.DOTALL)
        if found is None:
            return error
        places = _look_up(self, source, signature, found[2]) if found[2] else b""
        return found[1] + messages.describe_calls(places, source)

    def runner(self, memory_mb: int) -> Blueprint:
        return Blueprint(
            purpose=self.name,
            command=(f"{RUNTIME}/driver",),
            memory_mb=memory_mb,
            runtime=self._runtime,
            visible=own_libraries(self._compiler),
            # Resolved once, not in every forked case.
            environment=(("LD_BIND_NOW", "1"), ("LD_LIBRARY_PATH", RUNTIME)),
            may_fork=True,
            stack_mb=192,
        )

    def compilers(self) -> list[Blueprint]:
        tools = self._tools
        linker = "gold" if "ld.gold" in tools else "bfd"
        folders = ("/usr/include", "/usr/lib/linux", "/usr/lib/gcc", "/usr/libexec/gcc")
        script = (f"{RUNTIME}/compile.sh", str(self._compiler), *_FLAGS, f"-fuse-ld={linker}")
        blueprint = Blueprint(
            purpose="g++",
            command=(tools["bash"], *script),
            memory_mb=COMPILE_LIMITS.memory_mb,
            runtime=self._runtime,
            visible=(
                self._compiler,
                *map(Path, (*folders, *tools.values())),
                *own_libraries(self._compiler),
            ),
            may_fork=True,
            stack_mb=64,
            scratch_mb=64,
        )
        return [blueprint]

    @cached_property
    def _tools(self) -> dict[str, str]:
        paths = {name: f"/usr/bin/{name}" for name in _TOOLS}
        found = {name: path for name, path in paths.items() if Path(path).exists()}
        return {**found, "bash": str(find_program("bash"))}

    @cached_property
    def _compiler(self) -> Path:
        return find_program("g++", "LADDER_CXX")

    @cached_property
    def _release(self) -> str:
        return run_tool(self._compiler, "-dumpfullversion")

    @cached_property
    def _runtime(self) -> Path:
        toolchain = f"{self._compiler.stat().st_mtime_ns} {self._release} {_FLAGS}"
        return built_runtime(self.name, toolchain, [_DRIVER], self._build)

    def _build(self, folder: Path) -> None:
        shutil.copytree(_DRIVER / "compiler", folder, dirs_exist_ok=True)
        compiler = (self._compiler, *_FLAGS, f"-I{folder}")

        def precompile(headers: str) -> None:
            header = folder / headers / "prelude.hpp"
            run_tool(*compiler, "-x", "c++-header", header, "-o", f"{header}.gch")

        def build_driver() -> None:
            values, library = _DRIVER / "runner/values.cpp", folder / "libvalues.so"
            run_tool(*compiler, values, "-shared", "-Wl,-soname,libvalues.so", "-o", library)
            others = [source for source in _DRIVER.glob("runner/*.cpp") if source != values]
            run_tool(*compiler, *others, library, "-rdynamic", "-o", folder / "driver")

        with ThreadPoolExecutor() as threads:
            jobs = [threads.submit(precompile, headers) for headers in ("all", "common")]
            build_driver()
            for job in jobs:
                job.result()


# The cases of one run tend to crash at the same place.
@lru_cache(maxsize=4)
def _look_up(language: Cpp, source: str, signature: Signature | None, addresses: str) -> bytes:
    try:
        return language.compile(source, signature, addresses)
    except CompileError:
        return b""
