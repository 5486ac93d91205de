"""Installs and removes languages for a command, and says how it goes."""

from collections.abc import Iterable, Sequence
from contextlib import suppress

from django.core.management.base import OutputWrapper
from rich.console import Console
from rich.progress import BarColumn, DownloadColumn, Progress, TextColumn

from sandbox.errors import SandboxError
from sandbox.execution.health import check_languages, check_sandbox
from sandbox.languages import LANGUAGES, Language, driver_cache, wanted_languages
from sandbox.languages.toolchains import installing
from sandbox.languages.toolchains.toolchain import Toolchain, announce_change


class Installer:
    def __init__(self, output: OutputWrapper) -> None:
        self.has_failed = False
        self._output = output

    def add(self, languages: Sequence[Language]) -> None:
        _clear_leftovers()
        toolchains = [each.toolchain for each in languages]
        # Python runs every problem's rules, and starts the compilers.
        needed = [LANGUAGES["python"].toolchain, *(x.runs_on for x in toolchains if x.runs_on)]
        self._install([*(each for each in needed if each.is_outdated()), *toolchains], languages)

    def update(self) -> None:
        _clear_leftovers()
        toolchains = dict.fromkeys(each.toolchain for each in wanted_languages())
        needed = [*(each.runs_on for each in toolchains if each.runs_on), *toolchains]
        if outdated := [
            each for each in dict.fromkeys(needed) if each.is_outdated() or not each.is_wanted
        ]:
            self._install(outdated, _users(outdated, wanted_languages()))

    def build_ahead(self) -> None:
        """The drivers of toolchains that needed no installing, which would slow the next start."""
        for language in wanted_languages():
            # That start says what is wrong with it.
            with suppress(SandboxError, OSError):
                _ = language.driver_folder

    def repair(self, languages: Sequence[Language]) -> None:
        """Each toolchain stays as it is until its new copy is whole."""
        self._install([each.toolchain for each in languages], languages, even_if_current=True)

    def remove(self, languages: Sequence[Language]) -> None:
        for toolchain in dict.fromkeys(each.toolchain for each in languages):
            users = _users([toolchain], LANGUAGES.values())
            if not toolchain.is_pinned:
                self._say(f"Ladder has installed nothing for {_titles(users)}.")
                continue
            try:
                installing.remove(toolchain)
            except SandboxError as error:
                self._fail(f"{_titles(users)} could not be removed: {error}")
                continue
            for language in users:
                language.forget_toolchain()
                driver_cache.remove_builds(language.name)
            announce_change()
            self._say(f"Removed {toolchain.folder}.")
            self._say_what_serves(users)
            if not toolchain.is_wanted:
                self._say("A problem whose validator or only right solution is in it needs it.")

    def _install(
        self, toolchains: list[Toolchain], asked: Sequence[Language], even_if_current: bool = False
    ) -> None:
        missing = [x for x in dict.fromkeys(toolchains) if even_if_current or not x.is_current()]
        for toolchain in missing.copy():
            try:
                self._download(toolchain, even_if_current)
                missing.remove(toolchain)
            except SandboxError as error:
                titles = _titles(_users([toolchain], LANGUAGES.values()))
                self._fail(f"{titles} could not be installed: {error}.")
                if isinstance(error, installing.UnreachableError):
                    break
        for language in LANGUAGES.values():
            language.forget_toolchain()
        failed = _users(missing, asked)
        self._say_what_serves(failed)
        if present := [each for each in asked if each not in failed]:
            self._try_out(present)
            # Even with nothing new: an earlier run may have been interrupted before this.
            with suppress(OSError):
                announce_change()

    def _download(self, toolchain: Toolchain, even_if_current: bool) -> None:
        titles = _titles(_users([toolchain], LANGUAGES.values()))
        self._say(f"Installing {' '.join(toolchain.packages)} for {titles}, in {toolchain.folder}")
        console = Console(stderr=True)
        columns = (TextColumn("{task.description}"), BarColumn(), DownloadColumn())
        with Progress(*columns, console=console, disable=not console.is_terminal) as bar:
            task, quarters = bar.add_task(titles, total=None), 0

            def show(done: int, total: int) -> None:
                nonlocal quarters
                bar.update(task, completed=done, total=total)
                # A log gets a few lines in place of the bar.
                if bar.disable and total and 4 * done // total > quarters:
                    quarters = 4 * done // total
                    self._say(f"  {done // 10**6} of {total // 10**6} MB")

            installing.install(toolchain, show, even_if_current)

    def _try_out(self, languages: Sequence[Language]) -> None:
        """This also builds their drivers, so that no worker has to stop for it."""
        self._say(f"Preparing {_titles(languages)}")
        if not check_sandbox().ok:
            self._build_drivers(languages)
            self._say("Nothing was tried, as the sandbox does not work here: see `ladder doctor`.")
            return
        findings = check_languages(languages, trusts_earlier_test=True)
        for language in languages:
            finding, toolchain = findings[language.name], language.toolchain
            if not finding.ok:
                self._fail(f"{language.title} does not work: {finding.detail}")
            elif language not in wanted_languages():
                self._say(f"{language.title} is installed, but LADDER_LANGUAGES leaves it out.")
            else:
                self._say(f"{language.title} is ready: {finding.detail} ({toolchain.origin})")

    def _build_drivers(self, languages: Iterable[Language]) -> None:
        for language in languages:
            try:
                self._say(f"{language.title} is built, in {language.driver_folder}")
            except SandboxError as error:
                self._fail(f"{language.title} could not be built: {error}")

    def _say_what_serves(self, languages: Iterable[Language]) -> None:
        for language in languages:
            try:
                version = f"{language.version()} ({language.toolchain.origin})"
            except SandboxError:
                self._say(f"{language.title} is off.")
            else:
                self._say(f"{language.title} runs on {version}.")

    def _say(self, text: str) -> None:
        self._output.write(text, style_func=str)
        self._output.flush()

    def _fail(self, text: str) -> None:
        self.has_failed = True
        self._output.write(text)


def _clear_leftovers() -> None:
    for language in LANGUAGES.values():
        installing.clear_leftovers(language.toolchain)


def _users(toolchains: Sequence[Toolchain], among: Iterable[Language]) -> list[Language]:
    return [each for each in among if each.toolchain in toolchains]


def _titles(languages: Iterable[Language]) -> str:
    return ", ".join(each.title for each in languages)
