import pytest

from problems.analysis.diagnosis import engine
from problems.analysis.diagnosis.probe_set import make_probe_set
from problems.analysis.visible_problem import VisibleProblem
from problems.grading.results import Verdict
from tests.problems.analysis.diagnosis import largest


@pytest.fixture(scope="package")
def diagnose_on():
    """Diagnoses on `largest.package(**changes)`, and makes each probe set once."""
    probe_sets = {}

    def probe_set_for(problem):
        if problem.digest not in probe_sets:
            probe_sets[problem.digest] = make_probe_set(problem)
        return probe_sets[problem.digest]

    def run(solution, verdict=Verdict.WRONG_ANSWER, **changes):
        problem = VisibleProblem.of_package(largest.package(**changes))
        return engine.diagnose(problem, solution, verdict, probe_set_for)

    return run
