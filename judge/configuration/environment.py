"""Reading settings from the environment."""

import os


def setting(name: str, default: str = "") -> str:
    """An empty variable counts as unset, as a compose file passes on those that nobody set."""
    return os.environ.get(name, "").strip() or default


def words(name: str, default: str = "") -> list[str]:
    return setting(name, default).replace(",", " ").split()
