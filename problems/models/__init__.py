"""What is asked: a problem's wording, and the revisions that solutions are judged on."""

from problems.models.blob import Blob
from problems.models.contents import StoredCase, StoredSolution, StoredTrap
from problems.models.problem import Difficulty, Problem
from problems.models.revision import FrozenRevisionError, OutlineError, Revision

__all__ = [
    "Blob",
    "Difficulty",
    "FrozenRevisionError",
    "OutlineError",
    "Problem",
    "Revision",
    "StoredCase",
    "StoredSolution",
    "StoredTrap",
]
