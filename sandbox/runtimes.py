"""Builds each language's driver once, in a folder that the sandbox's user can read."""

import fcntl
import hashlib
import os
import shutil
import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path

from platformdirs import user_cache_path

from sandbox.errors import SandboxError

_UNUSED_SECONDS = 90 * 24 * 3600


def cache_directory() -> Path:
    if chosen := os.environ.get("LADDER_CACHE_DIR"):
        return Path(chosen).resolve()
    # Root's sandboxes run as another user, who cannot enter root's home.
    return Path("/var/cache/ladder") if os.geteuid() == 0 else user_cache_path("ladder")


def built_runtime(
    name: str, toolchain: str, sources: Iterable[Path], build: Callable[[Path], None]
) -> Path:
    """The folder that `build` fills; built again when the toolchain or a source file changes."""
    digest = hashlib.sha256(toolchain.encode())
    for folder in sources:
        for file in sorted(folder.rglob("*")):
            if file.is_file() and "__pycache__" not in file.parts:
                digest.update(file.name.encode() + file.read_bytes())
    runtime = cache_directory() / f"{name}-{digest.hexdigest()[:16]}"
    try:
        if not runtime.is_dir():
            _build_alone(name, runtime, build)
    except OSError as error:
        raise SandboxError(
            f"cannot build in {runtime.parent}: {error}; LADDER_CACHE_DIR names another folder"
        ) from error
    with suppress(OSError):
        os.utime(runtime)
    return runtime


def _build_alone(name: str, runtime: Path, build: Callable[[Path], None]) -> None:
    cache = runtime.parent
    if not cache.is_dir():
        cache.mkdir(parents=True, exist_ok=True)
        cache.chmod(0o755)
    with (cache / f"{name}.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if runtime.is_dir():
            return
        for old in cache.glob(f"{name}-{'[0-9a-f]' * 16}"):
            if time.time() - old.stat().st_mtime > _UNUSED_SECONDS:
                shutil.rmtree(old, ignore_errors=True)
        unfinished = cache / f"{name}.unfinished"
        shutil.rmtree(unfinished, ignore_errors=True)
        unfinished.mkdir()
        build(unfinished)
        for path in (unfinished, *unfinished.rglob("*")):
            path.chmod(0o755 if path.stat().st_mode & 0o100 else 0o644)
        unfinished.rename(runtime)
