"""A solution that records its steps as it runs."""

from typing import Any

from ..solution import Solution
from .tracer import Tracer


class TracedSolution(Solution):
    def __init__(
        self, source: str, signature: dict[str, Any] | None, tracing: dict[str, Any]
    ) -> None:
        super().__init__(source, signature)
        self._tracer = Tracer(source, self.given_names, tracing)

    def run_top_level(self, names: dict[str, Any]) -> None:
        """Beside a function or a class it only prepares, and a table could use up every step."""
        if self.signature is None:
            self._tracer.start()
        super().run_top_level(names)
        if self.signature:
            self._tracer.start()

    def describe_failure(self, error: BaseException, is_brief: bool = False) -> tuple[bytes, str]:
        self._tracer.fail(error)
        return super().describe_failure(error, is_brief)
