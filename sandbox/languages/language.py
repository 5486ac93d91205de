"""All that the judge needs of a language."""

from abc import ABC, abstractmethod
from dataclasses import replace
from functools import cached_property

from sandbox.isolation.blueprint import Blueprint
from sandbox.isolation.limits import Limits
from sandbox.languages.signature import Signature
from sandbox.languages.syntax import Syntax


class Language(ABC):
    """Methods that need the toolchain raise SandboxError where it is missing."""

    name: str
    title: str
    extensions: tuple[str, ...]
    libraries: tuple[str, ...]
    system_packages: tuple[str, ...]
    syntax: Syntax
    # A solution to `twice(number: int) -> int`, which is right only from fresh state. Given a
    # negative number, it fails with the words "below zero".
    self_test: str
    # Allowances for the runtime's own threads and heap.
    time_factor: float = 1.0
    extra_memory_mb: int = 0

    @abstractmethod
    def starter_code(self, signature: Signature | None) -> str:
        """Needs no toolchain."""

    @abstractmethod
    def version(self) -> str: ...

    @abstractmethod
    def compile(self, source: str, signature: Signature | None) -> bytes:
        """What the driver is to load. Raises CompileError."""

    @abstractmethod
    def runner(self, memory_mb: int) -> Blueprint: ...

    def compilers(self) -> list[Blueprint]:
        return []

    def forget_toolchain(self) -> None:
        """Has the toolchain looked for again, and the driver built again, when next needed."""
        for name in list(vars(self)):
            if isinstance(getattr(type(self), name, None), cached_property):
                delattr(self, name)

    def explain_error(self, error: str, source: str, signature: Signature | None) -> str:
        """Work on an error's text that is worth doing only if somebody will read it."""
        return error

    def advice_on_failure(self, source: str) -> str:
        """A sentence or two on a likely cause, from the source alone, for any failed case."""
        return ""

    def died_of_memory(self, stderr: bytes) -> bool:
        """Whether a runtime that ended without a word on its channel had filled its heap."""
        return False

    def with_allowances(self, limits: Limits) -> Limits:
        return replace(
            limits,
            time_seconds=limits.time_seconds * self.time_factor,
            memory_mb=limits.memory_mb + self.extra_memory_mb,
        )
