"""Diagnosing on a stored revision, with probe sets cached in the database for all workers."""

from problems.analysis.diagnosis.probe_set import ProbeSet
from problems.analysis.diagnosis.probing import make_probe_set
from problems.analysis.diagnosis.visible_problem import Material
from problems.definition.package import PackageSolution, Trap
from problems.definition.task import Solution
from problems.models import Revision
from problems.store.stored_cases import cases_of
from submissions.models import StoredProbeSet


def material_of(revision: Revision) -> Material:
    solutions = [
        PackageSolution(each.path, Solution(each.language, each.source))
        for each in revision.solutions.all()
    ]
    traps = [Trap(t.name, tuple(t.solutions), t.explanation) for t in revision.traps.all()]
    return Material.gather(revision.task, cases_of(revision), solutions, traps)


def cached_probe_set(material: Material) -> ProbeSet:
    digest = material.digest
    if stored := StoredProbeSet.objects.filter(digest=digest).first():
        return ProbeSet.unpack(bytes(stored.contents))
    probe_set = make_probe_set(material)
    row = StoredProbeSet(digest=digest, contents=probe_set.pack())
    StoredProbeSet.objects.bulk_create([row], ignore_conflicts=True)
    return probe_set
