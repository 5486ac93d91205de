"""Python: the system's interpreter, forked for each case."""

import json
import shutil
import signal
from dataclasses import asdict
from functools import cached_property
from importlib.util import find_spec
from pathlib import Path

from sandbox.errors import SandboxError
from sandbox.isolation.blueprint import RUNTIME, Blueprint
from sandbox.isolation.system_programs import find_program, own_libraries, run_tool
from sandbox.languages.language import Language
from sandbox.languages.python.starter import starter_code
from sandbox.languages.python.syntax import SYNTAX
from sandbox.languages.runtimes import built_runtime
from sandbox.languages.signature import Signature

_DRIVER = Path(__file__).parent / "driver"
_DESCRIBE = "import os, sys; print(sys.version.split()[0], os.path.dirname(os.__file__))"
# From 3.14, Python finds its stack here as it starts, and otherwise assumes one of 4 MB.
_OWN_MAPPINGS = Path("/proc/self/maps")
_INDEX = "names.json"
_WRITE_INDEX = (
    "import sys; sys.path.insert(0, sys.argv[1]); "
    f"from _driver.prelude import write_index; write_index(sys.argv[1] + '/{_INDEX}')"
)
_SERVE = f"from _driver.server import main; main('{RUNTIME}/{_INDEX}')"
_ENVIRONMENT = (
    ("ONLINE_JUDGE", "1"),
    ("PYTHONHASHSEED", "0"),  # So that sets iterate alike in every run.
    ("PYTHONINTMAXSTRDIGITS", "0"),  # The time limit does this limit's job.
    ("PYTHONPATH", RUNTIME),
    ("PYTHONUTF8", "1"),
)


class Python(Language):
    name = "python"
    title = "Python"
    extensions = (".py", ".py3")
    libraries = ("The standard library, its usual names already imported", "sortedcontainers")
    system_packages = ("python3",)
    syntax = SYNTAX
    self_test = (
        "import bisect, collections, copy, functools, heapq, itertools, math, random, re, string\n"
        "class Solution:\n"
        "  seen = SortedList()\n"
        "  def twice(self, number):\n"
        "    if number < 0: raise ValueError('below zero')\n"
        "    self.seen.add(number)\n"
        "    return sum(self.seen) * 2"
    )

    def starter_code(self, signature: Signature | None) -> str:
        return starter_code(signature)

    def version(self) -> str:
        return f"Python {self._installation[1]}"

    def compile(self, source: str, signature: Signature | None) -> bytes:
        return json.dumps({"source": source, "signature": signature and asdict(signature)}).encode()

    def runner(self, memory_mb: int) -> Blueprint:
        interpreter, _, library = self._installation
        return Blueprint(
            purpose=self.name,
            command=(str(interpreter), "-S", "-c", _SERVE),
            memory_mb=memory_mb,
            runtime=self._runtime,
            visible=(interpreter, library, _OWN_MAPPINGS, *own_libraries(interpreter)),
            masked=tuple(library.glob("*-packages")),
            environment=_ENVIRONMENT,
            may_fork=True,
            stack_mb=192,
        )

    def explain_error(self, error: str, source: str, signature: Signature | None) -> str:
        """Before 3.14, a recursion through C, such as `cache`, can run off the stack's end."""
        if error.endswith(f"{signal.strsignal(signal.SIGSEGV)}."):
            return f"{error} In Python, the usual cause is a recursion that has no end."
        return error

    @cached_property
    def _installation(self) -> tuple[Path, str, Path]:
        interpreter = find_program("python3", "LADDER_PYTHON")
        version, library = run_tool(interpreter, "-I", "-S", "-c", _DESCRIBE).split(" ", 1)
        return interpreter, version, Path(library)

    @cached_property
    def _runtime(self) -> Path:
        interpreter, version, _ = self._installation
        specification = find_spec("sortedcontainers")
        if specification is None or specification.origin is None:
            raise SandboxError("sortedcontainers is not installed beside Ladder")
        packages = {"_driver": _DRIVER, "sortedcontainers": Path(specification.origin).parent}

        def build(folder: Path) -> None:
            for name, package in packages.items():
                shutil.copytree(package, folder / name, ignore=shutil.ignore_patterns("*.pyc"))
            run_tool(interpreter, "-I", "-m", "compileall", "-q", "-d", RUNTIME, folder)
            run_tool(interpreter, "-I", "-S", "-B", "-c", _WRITE_INDEX, folder)

        return built_runtime(self.name, version, packages.values(), build)
