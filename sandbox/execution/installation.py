"""Keeps a language working while its files are deleted, damaged or upgraded under a worker."""

import os
import threading
from functools import cache
from pathlib import Path

from sandbox.execution.self_test import run_self_test
from sandbox.isolation import blueprint, pool
from sandbox.isolation.limits import Limits
from sandbox.languages import runtimes
from sandbox.languages.language import Language


class Installation:
    """A language's toolchain and built driver. `renewals` counts the changes that were found."""

    def __init__(self, language: Language) -> None:
        self.renewals = 0
        self._language = language
        self._lock = threading.RLock()
        self._runtime: Path | None = None
        self._build: int | None = None
        # The toolchain as it was when the self-test passed. Empty if it failed; None before it.
        self._tested: dict[Path, int | None] | None = None

    def restore(self) -> None:
        """Builds the driver again if any of it is gone. Quick enough for every submission."""
        with self._lock:
            if self._runtime:
                if self._build and runtimes.build_stamp(self._runtime) == self._build:
                    return
                self._renew()
            self._runtime = self._language.runner(Limits.memory_mb).runtime
            self._build = runtimes.build_stamp(self._runtime) if self._runtime else None

    def verify(self, even_if_unchanged: bool = False) -> None:
        """Raises SandboxError unless the self-test passes, or has passed on these very files."""
        with self._lock:
            if self._tested is not None:
                if not self._tested or self._tested != {p: _changed_at(p) for p in self._tested}:
                    self._renew()
                elif not even_if_unchanged:
                    self.restore()
                    return
            self._tested = {}
            self.restore()
            toolchain = {path: _changed_at(path) for path in self._toolchain()}
            run_self_test(self._language)
            self._tested = toolchain

    def _renew(self) -> None:
        self.renewals += 1
        self._runtime = None
        self._language.forget_toolchain()
        pool.drop_spares()

    def _toolchain(self) -> set[Path]:
        """Its programs and folders. A file that is deleted or replaced changes its folder."""
        blueprints = [self._language.runner(Limits.memory_mb), *self._language.compilers()]
        seen = {path for blueprint in blueprints for path in blueprint.visible}
        visible = {path for path in seen if not path.is_relative_to("/proc")}
        folders = {Path(folder) for path in visible for folder, _, _ in os.walk(path)}
        return {*blueprint.system_libraries(), *visible, *folders}


def _changed_at(path: Path) -> int | None:
    try:
        return path.stat().st_ctime_ns
    except OSError:
        return None


@cache
def installation_of(language: Language) -> Installation:
    return Installation(language)
