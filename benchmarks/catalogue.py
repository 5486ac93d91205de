"""Whether each bundled slow approach is told that it is slow, and is named where it is a trap.

Give slugs to measure only those. Exits with 1 if too few are told.
"""

import argparse
import sys
from collections import Counter
from collections.abc import Iterator

from benchmarks.growth import CATALOGUE, TARGET
from problems.analysis.growth.engine import measure_growth
from problems.analysis.growth.slow_traps import is_only_slow
from problems.analysis.visible_problem import VisibleProblem
from problems.definition.package import Package
from problems.definition.solution import Solution
from problems.formats.kattis.reader import read_package
from problems.grading.results import Verdict


def slow_approaches(package: Package) -> Iterator[Solution]:
    """A brute force is stored in C++ too only where the point is complexity."""
    names = {each.name for each in package.solutions}
    for each in package.solutions:
        stem = each.name.partition(".")[0]
        if is_only_slow(each) or (stem in ("brute_force", "slow") and f"{stem}.cpp" in names):
            yield each


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("slugs", nargs="*")
    every = sorted(path.parent.name for path in CATALOGUE.glob("*/problem.yaml"))
    counts: Counter[str] = Counter()
    for slug in parser.parse_args().slugs or every:
        package = read_package(CATALOGUE / slug)
        problem = VisibleProblem.of_package(package)
        traps = {each.solution.path: each.trap for each in problem.wrong_solutions}
        for each in slow_approaches(package):
            verdict = Verdict.TIME_LIMIT_EXCEEDED if is_only_slow(each) else Verdict.ACCEPTED
            growth, trap = measure_growth(problem, each, verdict), traps.get(each.path)
            counts.update(slow=1, told=growth.slower is True)
            counts.update(traps=trap is not None, named=growth.trap == trap)
            print(f"{slug}/{each.path}: slower {growth.slower}, {growth.trap or 'unnamed'}")
    print(f"\nTold that they are slower: {counts['told']} of {counts['slow']}.")
    print(f"Named, of those that are traps: {counts['named']} of {counts['traps']}.")
    sys.exit(counts["told"] < TARGET * counts["slow"])


if __name__ == "__main__":
    main()
