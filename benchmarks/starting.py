"""How long `ladder up` takes until /healthz answers, with the whole catalogue."""

import argparse
import statistics
import tempfile
import time
from pathlib import Path

from tests.support.real_site import Site

CATALOGUE = Path(__file__).parents[1] / "problems/catalogue"
LATER_STARTS_A_ROUND = 3


def seconds_to_start(data: Path, cache: Path) -> float:
    defaults = {"LADDER_CATALOGUE": "", "LADDER_PROBES_AHEAD": ""}
    with Site(data, migrates_itself=True, LADDER_CACHE_DIR=str(cache), **defaults) as site:
        started = time.perf_counter()
        site.serve("up")
        return time.perf_counter() - started


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=3)
    first, new_folder, later = [], [], []
    for _ in range(parser.parse_args().rounds):
        with tempfile.TemporaryDirectory() as name:
            folder = Path(name)
            # Root's sandboxes run as another user, who must be able to read the cache.
            folder.chmod(0o755)
            cache = folder / "cache"
            first.append(seconds_to_start(folder / "first", cache))
            new_folder.append(seconds_to_start(folder / "second", cache))
            later += [
                seconds_to_start(folder / "first", cache) for _ in range(LATER_STARTS_A_ROUND)
            ]

    count = len(list(CATALOGUE.glob("*/problem.yaml")))
    print(f"{count} bundled problems. Seconds until the site is ready.\n")
    print("| Start | Median | Slowest |\n| --- | --- | --- |")
    for title, seconds in (
        ("The first: builds the drivers, and loads the catalogue", first),
        ("On a new data folder, with the drivers built", new_folder),
        ("Any later one", later),
    ):
        print(f"| {title} | {statistics.median(seconds):.1f} | {max(seconds):.1f} |")


if __name__ == "__main__":
    main()
