"""Whether each bundled trap is named, and each slow approach told so, when it is submitted.

Give slugs to measure only those. Exits with 1 if a mistake is not named, or too few slow
approaches are told.
"""

import argparse
import sys
from collections import Counter
from collections.abc import Iterator
from functools import cache

from benchmarks.growth import CATALOGUE, TARGET
from problems.analysis.diagnosis.engine import diagnose
from problems.analysis.diagnosis.probe_set import make_probe_set
from problems.analysis.growth.engine import measure_growth
from problems.analysis.growth.slow_traps import is_only_slow
from problems.analysis.visible_problem import VisibleProblem
from problems.definition.package import Package
from problems.formats.kattis.reader import read_package
from problems.grading.grader import grade
from problems.grading.results import Verdict

_MISTAKES = "Mistakes named"
_TOLD = "Slow approaches told that they are slower"
_SLOW_TRAPS = "Slow traps named"
# What was tried, on which solution, and whether it held.
_Finding = tuple[str, str, bool]


def name_mistakes(package: Package) -> Iterator[_Finding]:
    problem = VisibleProblem.of_package(package)
    probe_set = cache(lambda: make_probe_set(problem))
    for each in problem.wrong_solutions:
        if not is_only_slow(each.solution):
            verdict = grade(package.task, package.cases, each.solution).verdict
            named = diagnose(problem, each.solution, verdict, lambda _: probe_set()).trap
            yield _MISTAKES, each.solution.path, named == each.trap


def measure_slow_approaches(package: Package) -> Iterator[_Finding]:
    problem, names = VisibleProblem.of_package(package), {x.name for x in package.solutions}
    traps = {each.solution.path: each.trap for each in problem.wrong_solutions}
    for each in package.solutions:
        stem = each.name.partition(".")[0]
        # A brute force is stored in C++ too only where the point is complexity.
        if is_only_slow(each) or (stem in ("brute_force", "slow") and f"{stem}.cpp" in names):
            verdict = Verdict.TIME_LIMIT_EXCEEDED if is_only_slow(each) else Verdict.ACCEPTED
            growth = measure_growth(problem, each, verdict)
            yield _TOLD, each.path, growth.slower is True
            if each.path in traps:
                yield _SLOW_TRAPS, each.path, growth.trap == traps[each.path]


def main() -> None:
    measures = {"mistakes": name_mistakes, "slow": measure_slow_approaches}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("slugs", nargs="*")
    parser.add_argument("--only", choices=measures)
    options = parser.parse_args()
    chosen = [measures[options.only]] if options.only else measures.values()
    tried, held = Counter[str](), Counter[str]()
    for slug in options.slugs or sorted(x.parent.name for x in CATALOGUE.glob("*/problem.yaml")):
        package = read_package(CATALOGUE / slug)
        for title, path, has_held in (x for measure in chosen for x in measure(package)):
            tried[title] += 1
            held[title] += has_held
            if not has_held:
                print(f"Not among the {title.lower()}: {slug}/{path}", flush=True)
    for title, count in tried.items():
        print(f"{title}: {held[title]} of {count}.")
    sys.exit(held[_MISTAKES] < tried[_MISTAKES] or held[_TOLD] < TARGET * tried[_TOLD])


if __name__ == "__main__":
    main()
