"""Installed libraries as files, for tools in the sandbox, which sees none of Ladder's own."""

from importlib import metadata


def library_files(name: str) -> dict[str, bytes]:
    return {
        str(each): each.read_binary()
        for each in metadata.files(name) or ()
        if each.parts[0].startswith(name) and each.suffix != ".pyc"
    }
