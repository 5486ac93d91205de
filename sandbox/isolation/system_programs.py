"""Finds the system's programs, and runs them on the judge's own code, outside the sandbox."""

import os
import shutil
import subprocess
from pathlib import Path

from sandbox.errors import SandboxError
from sandbox.text import printable

# Not the caller's PATH: that leads to virtual environments and to shims in a private home.
SYSTEM_PATH = "/usr/bin:/bin:/usr/local/bin"


def find_program(name: str, setting: str = "") -> Path:
    """The real path of a program. The environment variable `setting` may name another one."""
    chosen = os.environ.get(setting)
    found = shutil.which(chosen or name, path=SYSTEM_PATH)
    if found:
        return Path(found).resolve()
    if chosen:
        raise SandboxError(f"{setting} names {chosen}, which is not a program")
    raise SandboxError(f"{name} is not installed")


def run_tool(*command: str | Path) -> str:
    try:
        result = subprocess.run(
            command,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            env={"PATH": SYSTEM_PATH},
            timeout=300,
        )
    except (OSError, subprocess.TimeoutExpired) as error:
        raise SandboxError(f"{command[0]} did not run: {error}") from error
    if result.returncode:
        raise SandboxError(f"{command[0]} failed: {printable(result.stderr, 2000).strip()}")
    return printable(result.stdout).strip()


def own_libraries(program: Path) -> tuple[Path, ...]:
    """The library folder of a toolchain that was installed under a prefix of its own."""
    prefix = program.parent.parent
    return () if prefix in (Path("/"), Path("/usr"), Path("/usr/local")) else (prefix / "lib",)
