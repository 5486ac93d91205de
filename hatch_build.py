"""Hatch's build hook: runs the npm build, whose output is not committed but goes in the wheel."""

import shutil
import subprocess
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

OUTPUTS = ("judge/ui/static/bundle", "sandbox/languages/javascript/libraries")


class FrontendHook(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        build_data["artifacts"].extend(f"/{folder}" for folder in OUTPUTS)
        if npm := shutil.which("npm"):
            if not self._packages_are_current():
                self._run(npm, "ci", "--ignore-scripts", "--no-audit", "--no-fund")
            self._run(npm, "run", "build")
        elif not all(Path(self.root, folder).is_dir() for folder in OUTPUTS):
            self.app.display_warning(
                "npm was not found, so Ladder is built without its code editor (pages use a plain "
                "text area) and without the libraries for JavaScript solutions. "
                "Install Node.js 18 or later with npm, then install Ladder again."
            )

    def _packages_are_current(self) -> bool:
        installed = Path(self.root, "node_modules/.package-lock.json")
        wanted = Path(self.root, "package-lock.json")
        return installed.exists() and installed.stat().st_mtime >= wanted.stat().st_mtime

    def _run(self, *command: str) -> None:
        if subprocess.run(command, cwd=self.root, check=False).returncode:
            raise SystemExit(
                f"`npm {command[1]}` failed, so Ladder's code editor cannot be built. It needs "
                "Node.js 18 or later, and npm's registry. A wheel built elsewhere needs neither."
            )
