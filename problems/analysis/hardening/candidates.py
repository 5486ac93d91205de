"""An input that could become a case: its kind, and the mutants that it kills."""

from dataclasses import dataclass, field

from problems.analysis.search.extremes import Scored


@dataclass
class Candidate(Scored):
    """`kills` are mutants, by position."""

    kills: set[int] = field(default_factory=set)
    has_met_mutants: bool = False
    is_shrunk: bool = False

    @property
    def size_class(self) -> int:
        return self.size.bit_length()

    @property
    def kind(self) -> str:
        return f"{self.size_class}/{self.answer_class}"
