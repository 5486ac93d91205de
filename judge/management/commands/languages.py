"""`ladder languages`: lists the languages, and installs or removes their toolchains."""

import sys
from typing import Any

from django.core.management.base import CommandParser

from judge.management.base import FAILED, LadderCommand, UsageError, add_json_option
from judge.management.installing import Installer
from sandbox.errors import SandboxError
from sandbox.languages import LANGUAGES, Language, wanted_languages


class Command(LadderCommand):
    help = "List the languages, or add or remove one. It needs no root."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "action",
            nargs="?",
            choices=("add", "remove", "update"),
            help="update installs what is missing or too old, of the languages that are on",
        )
        parser.add_argument("names", nargs="*", metavar="NAME", help="a language, or all")
        add_json_option(parser)

    def handle(self, *, action: str | None, names: list[str], json: bool, **_: Any) -> None:
        wanted_languages()  # A wrong setting is refused before anything is fetched.
        installer = Installer(self.stderr)
        if action == "update":
            if names:
                raise UsageError("update takes no names. Use add to install one language.")
            installer.update()
            installer.build_ahead()
        elif action == "add":
            installer.add(_named(names, action))
        elif action == "remove":
            installer.remove(_named(names, action))
        if json:
            self.write_json({"languages": [_describe(each) for each in LANGUAGES.values()]})
        elif not action:
            self._list()
        if installer.has_failed:
            sys.exit(FAILED)

    def _list(self) -> None:
        rows = [_describe(each) for each in LANGUAGES.values()]
        for row in rows:
            mark = self.style.SUCCESS("on ") if row["is_on"] else "off"
            self.stdout.write(f"{mark}  {row['name']:<11} {row['detail']}")
        if not all(row["is_on"] for row in rows):
            self.stdout.write("`ladder languages add NAME` installs one, and `add all` every one.")


def _named(names: list[str], action: str) -> list[Language]:
    """As people type them: by title or extension too, in any case, with or without commas."""
    known = {
        word.lower().removeprefix("."): each
        for each in LANGUAGES.values()
        for word in (*each.extensions, each.title, each.name)
    }
    words = " ".join(names).replace(",", " ").lower().split()
    choices = f"Use {', '.join(LANGUAGES)} or all."
    if not words:
        raise UsageError(f"Name the languages to {action}. {choices}")
    if unknown := [word for word in words if word not in (*known, "all")]:
        raise UsageError(f"There is no language {unknown[0]!r}. {choices}")
    named = LANGUAGES.values() if "all" in words else (known[word] for word in words)
    return list(dict.fromkeys(named))


def _describe(language: Language) -> dict[str, Any]:
    toolchain, is_on = language.toolchain, False
    if not toolchain.is_wanted:
        detail = "not added"
    elif language not in wanted_languages():
        detail = "not in LADDER_LANGUAGES"
    else:
        try:
            detail, is_on = f"{language.version()} ({toolchain.origin})", True
        except (SandboxError, OSError) as error:
            detail = str(error)
    return {"name": language.name, "title": language.title, "is_on": is_on, "detail": detail}
