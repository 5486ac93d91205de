"""Rules out the judge before a failure is put down to a program."""

import errno
import os
import re
from collections.abc import Callable
from typing import TypeVar

from sandbox.errors import CompileError, SandboxError
from sandbox.execution.driver import DRIVER_ENDED
from sandbox.execution.installation import installation_of
from sandbox.isolation import procfs
from sandbox.isolation.limits import MEBIBYTE
from sandbox.languages.language import Language

_Result = TypeVar("_Result")

_MOST_RENEWALS = 3
_KILLED = r"signal: (?:Killed|Terminated)|(?:Killed|Terminated) signal|could not finish"
_LACK_OF_MEMORY = re.compile("|".join([_KILLED, DRIVER_ENDED, os.strerror(errno.ENOMEM)]))
_SHORTAGES = (errno.EAGAIN, errno.EIO, errno.ENFILE, errno.ENOSPC)
# A program can say these too, and gains one more try by it.
_MACHINE_TROUBLE = re.compile(
    "|".join([_LACK_OF_MEMORY.pattern, "unable to create native", *map(os.strerror, _SHORTAGES)])
)


def require_memory(limit_mb: int) -> None:
    """The kernel refuses a block that is larger than the machine, whatever the limit allows."""
    machine_mb = os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE") // MEBIBYTE
    if machine_mb < limit_mb:
        raise SandboxError(f"the machine has {machine_mb} MiB, less than the limit of {limit_mb}")


class JudgeCheck:
    """Make one before the work starts. Its methods raise SandboxError if the judge is broken."""

    def __init__(self, language: Language) -> None:
        self._installation = installation_of(language)
        self._installation.restore()
        self._first_renewals = self._renewals = self._installation.renewals
        self._kills_before_second_try: int | None = None

    def attempt(self, step: Callable[[], _Result]) -> _Result:
        """For a step that runs no foreign code."""
        while True:
            try:
                return step()
            except (CompileError, SandboxError) as error:
                if not self.is_in_doubt(str(error), isinstance(error, SandboxError)):
                    raise

    def is_in_doubt(self, error: str, is_the_judges: bool = False) -> bool:
        """Whether the judge works, but may not have when the failure came: then try again."""
        deserves_second_try = False
        if is_the_judges or _MACHINE_TROUBLE.search(error):
            deserves_second_try = self._kills_before_second_try is None
            # The count is the whole machine's, so it says nothing of an error that no kill causes.
            may_be_a_kill = is_the_judges or _LACK_OF_MEMORY.search(error)
            if deserves_second_try:
                self._kills_before_second_try = procfs.out_of_memory_kills()
            elif may_be_a_kill and procfs.out_of_memory_kills() != self._kills_before_second_try:
                raise SandboxError("the machine is out of memory, and the kernel ended a sandbox")
        self._installation.verify(even_if_unchanged=deserves_second_try)
        renewals_before, self._renewals = self._renewals, self._installation.renewals
        if self._renewals - self._first_renewals > _MOST_RENEWALS:
            raise SandboxError("the toolchain's files keep changing")
        return deserves_second_try or self._renewals != renewals_before
