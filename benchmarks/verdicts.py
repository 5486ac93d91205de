"""How long a verdict on Snakes and Ladders takes, against the baseline, interleaved in one run."""

import argparse
import itertools
import statistics
import time
from collections.abc import Iterator
from pathlib import Path

from benchmarks import baseline
from benchmarks.judging import processes_of, running_judge, seconds_to_verdict, wait_until_idle
from problems.formats.kattis.reader import read_package
from sandbox.isolation import pool
from sandbox.languages import LANGUAGES

PROBLEM = "snakes-and-ladders"
PACKAGE = Path(__file__).parents[1] / "problems/catalogue" / PROBLEM
IDLE_SUBMISSIONS_A_ROUND = 3
IN_A_ROW = 50


def different_sources(language: str) -> Iterator[str]:
    """The reference, each time with a declaration that no other has."""
    extension = LANGUAGES[language].extensions[0]
    source = (PACKAGE / f"submissions/accepted/bfs{extension}").read_text()
    return (made_distinct(source, language, number) for number in itertools.count())


def made_distinct(source: str, language: str, number: int) -> str:
    declaration = {"java": "class Unused{} {{}}", "cpp": "int unused{};"}.get(
        language, "unused{}=0"
    )
    return f"{source}\n{declaration.format(number)}\n"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("languages", nargs="*", default=list(LANGUAGES))
    parser.add_argument("--rounds", type=int, default=5)
    options = parser.parse_args()
    cases = [baseline.as_plain_numbers(case.data) for case in read_package(PACKAGE).cases]
    pool.shut_down()

    print(f"{len(cases)} cases. Milliseconds a submission, and in brackets baseline ÷ Ladder.\n")
    print(f"| | Baseline | Idle judge | {IN_A_ROW} in a row |\n| --- | --- | --- | --- |")
    with running_judge() as (site, api):
        for language in options.languages:
            sources = different_sources(language)
            plain, idle, in_a_row = [], [], []
            for round_number in range(options.rounds):
                wait_until_idle(site)
                started = time.perf_counter()
                baseline.judge(language, next(sources), cases)
                plain.append(time.perf_counter() - started)
                for source in itertools.islice(sources, IDLE_SUBMISSIONS_A_ROUND):
                    wait_until_idle(site)
                    idle.append(seconds_to_verdict(api, PROBLEM, language, source))
                if round_number == options.rounds // 2:
                    for source in itertools.islice(sources, IN_A_ROW):
                        in_a_row.append(seconds_to_verdict(api, PROBLEM, language, source))
            reference = statistics.median(plain)
            figures = [
                f"{seconds * 1000:.0f} ({reference / seconds:.1f})"
                for seconds in (statistics.median(idle), statistics.mean(in_a_row))
            ]
            title = LANGUAGES[language].title
            print(f"| {title} | {reference * 1000:.0f} | {' | '.join(figures)} |", flush=True)

        wait_until_idle(site)
        sizes = [process.memory_full_info() for process in processes_of(site)]
        shared_once = sum(size.pss for size in sizes) / 1e6
        shared_each_time = sum(size.rss for size in sizes) / 1e6
        print(
            f"\nIdle afterwards, {len(sizes)} processes take {shared_once:.0f} MB (PSS). "
            f"Counting shared pages in each that maps them (RSS) gives {shared_each_time:.0f} MB."
        )


if __name__ == "__main__":
    main()
