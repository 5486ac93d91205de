"""The folder that holds a site's state, and what is kept there besides the database."""

import hashlib
import os
import secrets
import stat
import tempfile
from contextlib import suppress
from pathlib import Path

from django.core.exceptions import ImproperlyConfigured
from platformdirs import user_data_path

# A unix socket's address holds 107 bytes.
_LONGEST_SOCKET_PATH = 100
_SECRET_KEY = "secret-key"


def open_data_folder(setting: str) -> Path:
    folder = Path(setting).expanduser().resolve() if setting else user_data_path("ladder")
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise ImproperlyConfigured(
            f"The data folder {folder} cannot be made: {error.strerror}. Set LADDER_DATA_DIR."
        ) from error
    if not os.access(folder, os.W_OK | os.X_OK):
        raise ImproperlyConfigured(
            f"The data folder {folder} is not writable. Set LADDER_DATA_DIR."
        )
    return folder


def kept_secret_key(folder: Path) -> str:
    if not (folder / _SECRET_KEY).exists():
        _keep_key(folder, secrets.token_urlsafe(48))
    return (folder / _SECRET_KEY).read_text().strip()


def discard_secret_key(folder: Path) -> None:
    """The next process to start makes a new one."""
    (folder / _SECRET_KEY).unlink(missing_ok=True)


def _keep_key(folder: Path, key: str) -> None:
    # Linking a finished file makes processes that start together agree on one key.
    with tempfile.NamedTemporaryFile("w", dir=folder) as new:
        new.write(key)
        new.flush()
        os.fsync(new.fileno())
        with suppress(FileExistsError):
            os.link(new.name, folder / _SECRET_KEY)


def redis_socket(folder: Path) -> Path:
    """Where the private Redis listens. Every process with this data folder finds the same place."""
    path = folder / "redis.sock"
    if len(bytes(path)) <= _LONGEST_SOCKET_PATH:
        return path
    shelter = Path(f"/tmp/ladder-sockets-{os.getuid()}")
    shelter.mkdir(mode=0o700, exist_ok=True)
    status = shelter.lstat()
    if status.st_uid != os.getuid() or stat.S_IMODE(status.st_mode) != 0o700:
        raise ImproperlyConfigured(
            f"{shelter} is not private to this user. Remove it, or use a shorter LADDER_DATA_DIR."
        )
    return shelter / f"{hashlib.sha256(bytes(folder)).hexdigest()[:24]}.sock"
