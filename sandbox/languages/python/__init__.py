"""Python: the system's interpreter, forked for each case."""

import shutil
import signal
from functools import cached_property
from pathlib import Path

import sortedcontainers

from sandbox.isolation.blueprint import DRIVER_FOLDER, Blueprint
from sandbox.isolation.system_programs import own_libraries, run_tool
from sandbox.languages.language import Command, Files, Language, entry_point
from sandbox.languages.python.metering import METERING
from sandbox.languages.python.syntax import PythonSyntax
from sandbox.languages.signature import Signature

_PACKAGES = {
    "_driver": Path(__file__).parent / "driver",
    "sortedcontainers": Path(sortedcontainers.__file__).parent,
}
_DESCRIBE = "import os, sys; print(sys.version.split()[0], os.path.dirname(os.__file__))"
# From 3.14, Python finds its stack here as it starts, and otherwise assumes one of 4 MB.
_OWN_MAPPINGS = Path("/proc/self/maps")
_INDEX = "names.json"
_WRITE_INDEX = (
    "import sys; sys.path.insert(0, sys.argv[1]); "
    f"from _driver.prelude import write_index; write_index(sys.argv[1] + '/{_INDEX}')"
)
_SERVE = f"from _driver.server import main; main('{DRIVER_FOLDER}/{_INDEX}')"
_ENVIRONMENT = (
    ("PYTHONHASHSEED", "0"),  # So that sets iterate alike in every run.
    ("PYTHONINTMAXSTRDIGITS", "0"),  # The time limit does this limit's job.
    ("PYTHONPATH", DRIVER_FOLDER),
    ("PYTHONUTF8", "1"),
)


class Python(Language):
    name = "python"
    title = "Python"
    extensions = (".py", ".py3")
    libraries = ("The standard library, its usual names already imported", "sortedcontainers")
    program = "python3"
    setting = "LADDER_PYTHON"
    system_packages = ("python3",)
    driver_sources = tuple(_PACKAGES.values())
    can_trace = True
    syntax = PythonSyntax()
    metering = METERING
    self_test = (
        "import bisect, collections, copy, functools, heapq, itertools, math, random, re, string\n"
        "class Solution:\n"
        "  seen = SortedList()\n"
        "  def twice(self, number):\n"
        "    if number < 0: raise ValueError('below zero')\n"
        "    self.seen.add(number)\n"
        "    return sum(self.seen) * 2"
    )

    def version(self) -> str:
        return f"Python {self._version_and_library[0]}"

    def tool_commands(self, sources: Files, output: str) -> tuple[Command, Command]:
        python, entry = str(self.executable), entry_point(sources, "__main__.py", "main.py")
        return (python, "-I", "-m", "py_compile", *sources), (python, "-B", entry)

    def build_driver(self, folder: Path) -> None:
        for name, package in _PACKAGES.items():
            shutil.copytree(package, folder / name, ignore=shutil.ignore_patterns("*.pyc"))
        run_tool(self.executable, "-I", "-m", "compileall", "-q", "-d", DRIVER_FOLDER, folder)
        run_tool(self.executable, "-I", "-S", "-B", "-c", _WRITE_INDEX, folder)

    def runner(self, memory_mb: int) -> Blueprint:
        interpreter, library = self.executable, Path(self._version_and_library[1])
        return Blueprint(
            purpose=self.name,
            command=(str(interpreter), "-S", "-c", _SERVE),
            memory_mb=memory_mb,
            driver_folder=self.driver_folder,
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
    def _version_and_library(self) -> list[str]:
        return run_tool(self.executable, "-I", "-S", "-c", _DESCRIBE).split(" ", 1)
