"""C++: compiled to a program, which is forked for each case before its initialisers run."""

import re
import shutil
from concurrent.futures import ThreadPoolExecutor
from functools import cached_property, lru_cache
from pathlib import Path

from sandbox.errors import CompileError
from sandbox.isolation.blueprint import DRIVER_FOLDER, Blueprint
from sandbox.isolation.system_programs import find_program, own_libraries, run_tool
from sandbox.languages.cpp import messages
from sandbox.languages.cpp.attempts import PROGRAM_MB, compile_source
from sandbox.languages.cpp.syntax import CppSyntax
from sandbox.languages.language import COMPILE_LIMITS, Command, Files, Language
from sandbox.languages.signature import Signature

_DRIVER_SOURCE = Path(__file__).parent / "driver"
# Programs count on a signed `char`, and on arm64 it is not the default.
_FLAGS = ("-std=gnu++20", "-O2", "-fsigned-char", "-w", "-fmax-errors=10")
# A precompiled header serves only a compile with the flags that made it.
_SOLUTION_FLAGS = (
    *(*_FLAGS, "-fPIC", "-DONLINE_JUDGE", "-pipe", "-fdiagnostics-color=never"),
    # A global named `time` or `read` does not stand in for the function that a library calls.
    "-fvisibility=hidden",
    # Falling off the end of a function stops the program, instead of running on at random.
    *("-fsanitize=return", "-fsanitize-undefined-trap-on-error"),
)
_BINUTILS = ("as", "ld", "ld.bfd", "ld.gold", "addr2line")


class Cpp(Language):
    name = "cpp"
    title = "C++"
    extensions = (".cpp", ".cc", ".cxx", ".c++")
    tool_extensions = (".c", ".C")
    has_headers = True
    libraries = (
        "The C++20 standard library, already included, with `using namespace std`",
        "GNU extensions, such as <ext/pb_ds/assoc_container.hpp>",
    )
    program = "g++"
    setting = "LADDER_CXX"
    system_packages = ("g++",)
    driver_sources = (_DRIVER_SOURCE,)
    syntax = CppSyntax()
    self_test = (
        "vector<int> seen; struct Solution { int twice(int number) {"
        ' if (number < 0) throw runtime_error("below zero"); seen.push_back(number);'
        " return seen[0] * 2; } };"
    )

    def version(self) -> str:
        return f"GCC {self._release}, C++20"

    def compile(self, source: str, signature: Signature | None) -> bytes:
        [compiler] = self.compilers()
        return compile_source(compiler, source, signature)

    def tool_commands(self, sources: Files, output: str) -> tuple[Command, Command]:
        command = [str(self.executable), *_FLAGS, "-s", "-I.", "-o", f"{output}/ladder-tool"]
        for name in sources:
            command += ["-x", "c" if name.endswith(".c") else "c++", name]
        return tuple(command), ("./ladder-tool",)

    def explain_error(self, error: str, source: str, signature: Signature | None) -> str:
        """Compiles again with line numbers, which do not change the code but do slow a verdict."""
        found = re.fullmatch(r"(.*)\nAddresses:((?: 0x[0-9a-f]{1,16}){0,64})", error, re.DOTALL)
        if found is None:
            return error
        [compiler] = self.compilers()
        escaped = signature and self.syntax.escaped(signature)
        places = _look_up(compiler, source, escaped, found[2]) if found[2] else b""
        return found[1] + messages.describe_calls(places, source)

    def runner(self, memory_mb: int) -> Blueprint:
        return Blueprint(
            purpose=self.name,
            command=(f"{DRIVER_FOLDER}/launch",),
            memory_mb=memory_mb,
            driver_folder=self.driver_folder,
            visible=own_libraries(self.executable),
            environment=(
                ("LD_LIBRARY_PATH", DRIVER_FOLDER),
                # Resolved once, not in every forked case.
                ("LD_BIND_NOW", "1"),
            ),
            may_fork=True,
            maps_program=True,
            stack_mb=192,
        )

    def compilers(self) -> list[Blueprint]:
        helpers = self._helpers
        linker = "gold" if "ld.gold" in helpers else "bfd"
        folders = ("/usr/include", "/usr/lib/linux", "/usr/lib/gcc", "/usr/libexec/gcc")
        script = (
            f"{DRIVER_FOLDER}/compile.sh",
            str(self.executable),
            *_SOLUTION_FLAGS,
            f"-fuse-ld={linker}",
        )
        blueprint = Blueprint(
            purpose="g++",
            command=(helpers["bash"], *script),
            memory_mb=COMPILE_LIMITS.memory_mb,
            driver_folder=self.driver_folder,
            visible=(
                self.executable,
                *map(Path, (*folders, *helpers.values())),
                *own_libraries(self.executable),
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
    def _helpers(self) -> dict[str, str]:
        paths = {name: f"/usr/bin/{name}" for name in _BINUTILS}
        found = {name: path for name, path in paths.items() if Path(path).exists()}
        return {**found, "bash": str(find_program("bash"))}

    @cached_property
    def _release(self) -> str:
        return run_tool(self.executable, "-dumpfullversion")

    def toolchain_id(self) -> str:
        return f"{self.executable.stat().st_mtime_ns} {self._release} {_SOLUTION_FLAGS}"

    def build_driver(self, folder: Path) -> None:
        shutil.copytree(_DRIVER_SOURCE / "compiler", folder, dirs_exist_ok=True)
        compiler = (self.executable, *_SOLUTION_FLAGS, f"-I{folder}")

        def precompile(headers: str) -> None:
            header = folder / headers / "prelude.hpp"
            run_tool(*compiler, "-x", "c++-header", header, "-o", f"{header}.gch")

        def build_programs() -> None:
            parts = sorted(_DRIVER_SOURCE.glob("runner/*.cpp"))
            shared = ("-shared", "-fvisibility=default", "-fno-semantic-interposition")
            run_tool(*compiler, *shared, *parts, "-o", folder / "libdriver.so")
            launch = (_DRIVER_SOURCE / "programs/launch.cpp", _DRIVER_SOURCE / "runner/channel.cpp")
            run_tool(*compiler, *launch, "-o", folder / "launch")
            run_tool(
                *compiler, _DRIVER_SOURCE / "programs/print_file.cpp", "-o", folder / "print_file"
            )

        with ThreadPoolExecutor() as threads:
            jobs = [threads.submit(precompile, headers) for headers in ("all", "common")]
            build_programs()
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
