import pytest

from problems.analysis.diagnosis import engine
from problems.analysis.diagnosis.probing import make_probe_set
from problems.analysis.diagnosis.visible_problem import Material
from problems.grading.results import Verdict
from tests.problems.analysis.diagnosis import largest


@pytest.fixture(autouse=True)
def time_to_shrink_on_a_busy_machine(monkeypatch):
    """A tiny input stops shrinking by itself well before this."""
    monkeypatch.setattr(engine, "_SHRINKING_SECONDS", 2.5)


@pytest.fixture(scope="package")
def diagnose_on():
    """Diagnoses on `largest.package(**changes)`, and makes each probe set once."""
    probe_sets = {}

    def probe_set_for(material):
        if material.digest not in probe_sets:
            probe_sets[material.digest] = make_probe_set(material)
        return probe_sets[material.digest]

    def run(solution, verdict=Verdict.WRONG_ANSWER, **changes):
        material = Material.of_package(largest.package(**changes))
        return engine.diagnose(material, solution, verdict, probe_set_for)

    return run
