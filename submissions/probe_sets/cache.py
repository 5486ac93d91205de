"""The stored probe sets."""

from problems.analysis.diagnosis.probe_set import ProbeSet, make_probe_set
from problems.analysis.visible_problem import VisibleProblem
from submissions.models import StoredProbeSet


def cached_probe_set(problem: VisibleProblem) -> ProbeSet:
    digest = problem.digest
    if stored := StoredProbeSet.objects.filter(digest=digest).first():
        return ProbeSet.unpack(bytes(stored.contents))
    probe_set = make_probe_set(problem)
    row = StoredProbeSet(digest=digest, contents=probe_set.pack())
    StoredProbeSet.objects.bulk_create([row], ignore_conflicts=True)
    return probe_set
