"""Strikes a real site with faults while people submit, and checks that nothing is lost."""

import argparse

from tests.drills.drill import run_drills
from tests.drills.faults import FAULTS
from tests.support.cluster import DATABASES

_COLUMNS = (
    *("Fault", "Submissions", "Sent again", "Jobs taken back"),
    *("Part away, s", "Slowest verdict, s", "Open page, s"),
)


def main():
    parser = argparse.ArgumentParser(prog="scripts/drills", description=__doc__)
    parser.add_argument("--database", choices=DATABASES, action="append", help="default: both")
    parser.add_argument("--fault", choices=FAULTS, action="append", help="default: all")
    parser.add_argument(
        "--short", action="store_true", help="80 submissions, not 500, and leases of 3 s, not 10"
    )
    options = parser.parse_args()
    submissions, lease_seconds = (80, 3) if options.short else (500, 10)
    for database in options.database or DATABASES:
        print(f"\n{DATABASES[database]}\n\n| {' | '.join(_COLUMNS)} |")
        print("| --- " * len(_COLUMNS) + "|", flush=True)
        total = 0
        for row in run_drills(database, options.fault or [*FAULTS], submissions, lease_seconds):
            total += row.submissions
            print(
                f"| {row.title} | {row.submissions} | {row.resent} | {row.taken_back} "
                f"| {row.outage_seconds:.0f} | {row.verdict_seconds:.1f} "
                f"| {row.page_seconds:.1f} |",
                flush=True,
            )
        print(f"\nEach of {total} submissions has one right verdict, and progress agrees.")


if __name__ == "__main__":
    main()
