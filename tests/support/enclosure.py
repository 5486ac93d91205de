"""Running a module of the tests with mounts or a network of its own, which end with it."""

import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]


def run_enclosed(bubblewrap_options, module, *arguments):
    """It gets none of this process's settings."""
    enclosure = ["bwrap", "--die-with-parent", "--dev-bind", "/", "/", *bubblewrap_options]
    return subprocess.run(
        [*map(str, enclosure), sys.executable, "-m", module, *map(str, arguments)],
        cwd=ROOT,
        env={name: os.environ[name] for name in ("PATH", "HOME")},
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    )
