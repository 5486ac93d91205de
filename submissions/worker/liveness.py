"""A file for each part that serves no port. Its age tells a health check that the part works."""

from contextlib import suppress

from django.conf import settings


def show_life(part: str) -> None:
    with suppress(OSError):
        (settings.DATA_DIR / f"{part}.alive").touch()
