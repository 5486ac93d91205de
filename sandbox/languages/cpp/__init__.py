"""C++: compiled to a program, which is forked for each case before its initialisers run."""

import re
import shutil
from concurrent.futures import ThreadPoolExecutor
from functools import cached_property, lru_cache
from pathlib import Path

from sandbox.errors import CompileError
from sandbox.isolation.blueprint import RUNTIME, Blueprint
from sandbox.isolation.system_programs import find_program, own_libraries, run_tool
from sandbox.languages.compiling import COMPILE_LIMITS
from sandbox.languages.cpp import messages
from sandbox.languages.cpp.attempts import PROGRAM_MB, compile_source
from sandbox.languages.cpp.starter import starter_code
from sandbox.languages.cpp.syntax import SYNTAX
from sandbox.languages.language import Language
from sandbox.languages.runtimes import built_runtime
from sandbox.languages.signature import Signature

_DRIVER = Path(__file__).parent / "driver"
# A precompiled header serves only a compile with the flags that made it.
_FLAGS = (
    *("-std=gnu++20", "-O2", "-fPIC", "-DONLINE_JUDGE"),
    # A global named `time` or `read` does not stand in for the function that a library calls.
    "-fvisibility=hidden",
    # Solutions count on it, and on arm64 it is not the default.
    "-fsigned-char",
    # Falling off the end of a function stops the program, instead of running on at random.
    *("-fsanitize=return", "-fsanitize-undefined-trap-on-error"),
    *("-pipe", "-w", "-fmax-errors=10", "-fdiagnostics-color=never"),
)
_TOOLS = ("as", "ld", "ld.bfd", "ld.gold", "addr2line")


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

    def compile(self, source: str, signature: Signature | None) -> bytes:
        [compiler] = self.compilers()
        return compile_source(compiler, source, signature)

    def explain_error(self, error: str, source: str, signature: Signature | None) -> str:
        """Compiles again with line numbers, which do not change the code but do slow a verdict."""
        found = re.fullmatch(r"(.*)\nAddresses:((?: 0x[0-9a-f]{1,16}){0,64})", error, re.DOTALL)
        if found is None:
            return error
        [compiler] = self.compilers()
        places = _look_up(compiler, source, signature, found[2]) if found[2] else b""
        return found[1] + messages.describe_calls(places, source)

    def runner(self, memory_mb: int) -> Blueprint:
        return Blueprint(
            purpose=self.name,
            command=(f"{RUNTIME}/launch",),
            memory_mb=memory_mb,
            runtime=self._runtime,
            visible=own_libraries(self._compiler),
            environment=(
                ("ONLINE_JUDGE", "1"),
                ("LD_LIBRARY_PATH", RUNTIME),
                # Resolved once, not in every forked case.
                ("LD_BIND_NOW", "1"),
            ),
            may_fork=True,
            maps_program=True,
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
            # In any other locale g++ writes curly quotes, and its errors would not be recognised.
            environment=(("LC_ALL", "C"),),
            may_fork=True,
            stack_mb=64,
            # For the object file and the program.
            scratch_mb=2 * PROGRAM_MB + 16,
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
            parts = sorted(_DRIVER.glob("runner/*.cpp"))
            shared = ("-shared", "-fvisibility=default", "-fno-semantic-interposition")
            run_tool(*compiler, *shared, *parts, "-o", folder / "libdriver.so")
            launch = (_DRIVER / "programs/launch.cpp", _DRIVER / "runner/channel.cpp")
            run_tool(*compiler, *launch, "-o", folder / "launch")
            run_tool(*compiler, _DRIVER / "programs/print_file.cpp", "-o", folder / "print_file")

        with ThreadPoolExecutor() as threads:
            jobs = [threads.submit(precompile, headers) for headers in ("all", "common")]
            build_driver()
            for job in jobs:
                job.result()


# The cases of one run tend to crash at the same place.
@lru_cache(maxsize=4)
def _look_up(
    compiler: Blueprint, source: str, signature: Signature | None, addresses: str
) -> bytes:
    try:
        return compile_source(compiler, source, signature, addresses)
    except CompileError:
        return b""
