"""How long a traced run takes against a plain one, from its POST, interleaved in one run."""

import argparse
import statistics
import time

from benchmarks.judging import running_judge, wait_until_idle
from benchmarks.verdicts import PACKAGE, PROBLEM
from sandbox.languages import LANGUAGES
from tests.support.real_site import Api

# The size of a diagnosis's counterexample.
BOARD = "[[-1,-1,-1],[-1,9,8],[-1,8,9]]"
ENDLESS = {
    "python": "class Solution:\n  def snakesAndLadders(self, board):\n    n = 0\n"
    "    while True:\n      n += 1",
    "javascript": "function snakesAndLadders(board) {\n  let n = 0;\n  for (;;)\n    n++;\n}",
}
ENDLESS_ROUNDS = 2


def time_run(api: Api, language: str, source: str, trace: bool) -> tuple[float, float, int]:
    """Seconds until its steps have come and until its result has, and the count of steps."""
    started, steps = time.perf_counter(), []
    path = api.send_work(source, "runs", PROBLEM, language, inputs=[BOARD], trace=trace)
    if trace and not (steps := api.result(f"{path}/trace")["details"][0]["trace"]):
        raise RuntimeError(f"No steps were recorded in {language}.")
    to_steps = time.perf_counter() - started
    if not api.result(path)["details"]:
        raise RuntimeError(f"The {language} solution did not run.")
    return to_steps, time.perf_counter() - started, len(steps)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("languages", nargs="*", default=list(ENDLESS))
    parser.add_argument("--rounds", type=int, default=9)
    options = parser.parse_args()

    print("Median milliseconds, and in brackets traced ÷ plain.\n")
    print("| | Steps | Plain result | Traced result | Steps alone |\n" + "| --- " * 5 + "|")
    with running_judge() as (site, api):
        for name in options.languages:
            language = LANGUAGES[name]
            right = (PACKAGE / f"submissions/accepted/bfs{language.extensions[0]}").read_text()
            for label, source, rounds in (
                ("the reference", right, options.rounds),
                ("an endless loop", ENDLESS[name], min(options.rounds, ENDLESS_ROUNDS)),
            ):
                plain, traced = [], []
                for _ in range(rounds):
                    wait_until_idle(site)
                    plain.append(time_run(api, name, source, trace=False)[1])
                    wait_until_idle(site)
                    traced.append(time_run(api, name, source, trace=True))
                usual = statistics.median(plain)
                to_steps, to_result, steps = map(statistics.median, zip(*traced, strict=True))
                figures = [f"{x * 1000:.0f} ({x / usual:.1f})" for x in (to_result, to_steps)]
                row = [f"{language.title}, {label}", f"{steps:,.0f}", f"{usual * 1000:.0f}"]
                print(f"| {' | '.join([*row, *figures])} |", flush=True)


if __name__ == "__main__":
    main()
