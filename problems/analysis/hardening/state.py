"""All that hardening keeps between slices. Pydantic can store it as JSON."""

from dataclasses import dataclass, field
from enum import StrEnum

from problems.analysis.hardening.candidates import Candidate
from problems.analysis.hardening.mutants import Mutant
from problems.analysis.hardening.report import HardenReport
from problems.analysis.search.prober import Probe
from problems.analysis.slicing import WorkStatus
from problems.analysis.verification.matrix import Row
from problems.definition.case import Case
from problems.definition.solution import Solution
from problems.grading.results import Verdict

# A mutant that fewer inputs than this kill is as subtle as any.
_RARE_SHARE = 0.04


class Stage(StrEnum):
    SURVEY = "Running the reference on the cases"
    SCORE = "Running mutants on the cases"
    SEARCH = "Searching for inputs"
    SHRINK = "Shrinking inputs"
    CHOOSE = "Choosing cases"
    CHECK = "Running the accepted solutions on the new cases"
    CONFIRM = "Confirming what the new cases catch"


@dataclass(kw_only=True)
class Target:
    """Something to be caught. `passed` counts the package's own cases that it has passed."""

    passed: int = 0
    # A quick run says that it fails the next case, and the grader has yet to confirm that.
    has_lead: bool = False
    is_caught_before: bool = False
    # Set once it has proved to be merely slow, so that it is given the whole time limit.
    needs_patience: bool = False
    # The offered case on which the grader has rejected it.
    caught_by: str | None = None
    verdict: Verdict | None = None
    is_settled: bool = False


@dataclass
class MutantTarget(Target):
    """A retired one is too easy to kill, or too slow to run, to be of more use to the search."""

    mutant: Mutant
    is_guide: bool = False
    tries: int = 0
    kills: int = 0
    is_retired: bool = False
    has_been_shrunk_for: bool = False

    @property
    def is_survivor(self) -> bool:
        """Whether it counts in the score, and has passed the package's own cases."""
        return not (self.is_guide or self.is_caught_before)

    @property
    def subtlety(self) -> float:
        """From 0 to 1. An input that kills subtle mutants tends to catch people's mistakes too."""
        if self.is_retired or not self.kills:
            return 0.0
        return min(1.0, _RARE_SHARE * self.tries / self.kills)


@dataclass
class Suspect(Target):
    """A solution that may be wrong although it passes."""

    name: str
    solution: Solution
    turns: int = 0
    broken_by: Probe | None = None


@dataclass
class Hardening:
    """It is finished once it has a `report`."""

    seconds: float
    seed: int
    with_mutants: bool
    mutants: list[MutantTarget]
    suspects: list[Suspect]
    progress: WorkStatus = field(default_factory=WorkStatus)
    report: HardenReport | None = None

    stage: Stage = Stage.SURVEY
    steps: int = 0
    spent: float = 0.0
    spent_on: dict[str, float] = field(default_factory=dict)
    # The part of scoring that the grader took, mostly in waiting out the time limit.
    spent_grading: float = 0.0
    inputs_tried: int = 0
    warnings: list[str] = field(default_factory=list)
    # The reference's time on each of the package's cases, and those that no mutant has run on.
    case_seconds: list[float] = field(default_factory=list)
    unmet_cases: list[int] = field(default_factory=list)
    # What the package's cases offer already: their best scores, and how many have each trait.
    known_scores: dict[str, float] = field(default_factory=dict)
    known_traits: dict[str, int] = field(default_factory=dict)

    pool: list[Candidate] = field(default_factory=list)
    # By measure, how many rounds in a row have found no input that is more extreme.
    fruitless_climbs: dict[str, int] = field(default_factory=dict)
    # The shortest valid input that the reference could not answer, and its error.
    unanswered: tuple[bytes, str] | None = None

    offer: list[Case] = field(default_factory=list)
    offer_seconds: dict[str, float] = field(default_factory=dict)
    # The mutant that an offered case is said to kill, by the case's name, until it is graded.
    claims: dict[str, int] = field(default_factory=dict)
    accepted_rows: list[Row] = field(default_factory=list)
