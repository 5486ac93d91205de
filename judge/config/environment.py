"""Reading settings from the environment."""

import os
from urllib.parse import SplitResult, urlsplit

from django.core.exceptions import ImproperlyConfigured

LOOPBACK = ("localhost", "127.0.0.1", "[::1]")


def setting(name: str, default: str = "") -> str:
    """An empty variable counts as unset, as a compose file passes on those that nobody set."""
    return os.environ.get(name, "").strip() or default


def words(name: str, default: str = "") -> list[str]:
    return setting(name, default).replace(",", " ").split()


def switch(name: str, *, default: bool) -> bool:
    text = setting(name, "on" if default else "off")
    if text not in ("on", "off"):
        raise ImproperlyConfigured(f"{name} is {text!r}. Give on or off.")
    return text == "on"


def whole_number(name: str, default: int, least: int) -> int:
    text = setting(name, str(default))
    if not (text.isdecimal() and len(text) < 10 and int(text) >= least):
        raise ImproperlyConfigured(f"{name} is {text!r}. Give a whole number, {least} or more.")
    return int(text)


def web_address(name: str) -> SplitResult | None:
    if not (text := setting(name)):
        return None
    try:
        parts = urlsplit(text)
        is_plain = not (parts.username or parts.query or parts.fragment) and parts.port != 0
        if parts.scheme in ("http", "https") and parts.hostname and is_plain:
            return parts
    except ValueError:
        pass
    raise ImproperlyConfigured(f"{name} must be an address like https://example.org.")


def host_of(address: SplitResult) -> str:
    """As a browser sends it, without the port."""
    name = address.hostname or ""
    try:
        return f"[{name}]" if ":" in name else name.encode("idna").decode()
    except UnicodeError:
        raise ImproperlyConfigured(f"{name!r} is not a host name.") from None
