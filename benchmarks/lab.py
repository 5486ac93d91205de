"""How long the Markov lab takes to redraw after an edit, as a browser sees it.

Timed inside the page, from the edit's event to the end of the frame that holds the new figures and
board, and of the one that also holds every chart. No two edits give the same board. Then the
slowest boards that are known are asked for, and the problem list is timed beside a queue of them.
"""

import argparse
import random
import shutil
import statistics
import tempfile
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import httpx
from playwright.sync_api import Page, sync_playwright

from problems.snakes.board import CLASSIC, Board
from tests.support.real_site import PYTHON_ONLY, Site

TARGET_MS = 200
FLOODERS = 6
EDIT = """async (jumps) => {
    const painted = (part) => new Promise((resolve) => new MutationObserver((_, observer) => {
        observer.disconnect();
        // It outranks the timer with which the page goes on to the parts that are out of view.
        const afterPaint = () => scheduler.postTask(() => resolve(performance.now()), {
            priority: "user-blocking",
        });
        requestAnimationFrame(afterPaint);
    }).observe(document.querySelector(`[data-part=${part}]`), {
        attributeFilter: ["data-plots", "d", "fill-opacity"], childList: true, subtree: true,
    }));
    const [inView, whole] = [painted("board"), painted("data")];
    const field = document.querySelector("#id_jumps");
    performance.clearResourceTimings();
    const started = performance.now();
    field.value = jumps;
    field.dispatchEvent(new Event("input", { bubbles: true }));
    const ends = [await inView, await whole];
    const answered = performance.getEntriesByType("resource")[0].responseEnd;
    return [answered, ...ends].map((each) => each - started);
}"""
STAGES = ("the answer is in", "what is in view is painted", "the whole page is painted")


def scattered(last: int, count: int, generator: random.Random) -> Board:
    starts = generator.sample(range(1, last), count)
    ends = (min(max(start + generator.randint(-40, 40), 0), last) for start in starts)
    return Board(last, dict(zip(starts, ends, strict=True)))


def slow_boards() -> dict[str, tuple[Board, int]]:
    generator = random.Random(0)
    uphill = {square: square - 23 for square in range(24, 400)}
    shuffled = dict(enumerate(generator.sample(range(1, 400), 399), start=1))
    # With a trap, the system goes to the slow elimination, and this board fills it in.
    shuffled |= dict.fromkeys(range(201, 207), 200)
    sliding = {square: square - 1 for square in range(2, 400)}
    return {
        "Each square slides back 23, d24": (Board(400, uphill), 24),
        "Each square jumps at random, with a trap, d6": (Board(400, shuffled), 6),
        "Each square slides back 1, d2": (Board(400, sliding), 2),
        "Only sixes move on, d6": (Board(400, {s: 0 for s in range(1, 400) if s % 6}), 6),
    }


def time_edits(page: Page, board: Board, count: int) -> list[list[float]]:
    page.goto(str(httpx.URL("/lab/", params={"last": board.last, "jumps": board.typed})))
    page.wait_for_selector("#standing-count:not(:empty)")
    generator, times = random.Random(1), []
    free = [square for square in range(1, board.last) if square not in board.jumps]
    for start in generator.sample(free, count):
        page.wait_for_timeout(100)
        end = generator.choice([each for each in range(board.last) if each != start])
        times.append(page.evaluate(EDIT, f"{board.typed} {start}>{end}"))
    return [sorted(stage) for stage in zip(*times, strict=True)]


def milliseconds(client: httpx.Client, path: str, **query: object) -> float:
    started = time.perf_counter()
    client.get(path, params=query).raise_for_status()
    return (time.perf_counter() - started) * 1000


def time_slow_boards(client: httpx.Client) -> None:
    print("\n| 400 squares, 50,000 games | The whole page, ms |\n| --- | --- |")
    timed = []
    for name, (board, die) in slow_boards().items():
        query = {"last": board.last, "jumps": board.typed, "die": die, "games": 50_000}
        timed.append((milliseconds(client, "/lab/", **query), query))
        print(f"| {name} | {timed[-1][0]:.0f} |", flush=True)
    slowest, done = max(timed, key=lambda each: each[0])[1], threading.Event()

    def flood() -> None:
        while not done.is_set():
            client.get("/lab/", params=slowest)

    def list_page() -> float:
        return statistics.median(
            time.sleep(0.05) or milliseconds(client, "/problems/") for _ in range(60)
        )

    alone = list_page()
    with ThreadPoolExecutor(FLOODERS) as threads:
        for _ in range(FLOODERS):
            threads.submit(flood)
        try:
            beside = list_page()
        finally:
            done.set()
    print(
        f"\nThe problem list, median: {alone:.1f} ms alone, and {beside:.1f} ms while {FLOODERS} "
        f"clients ask for the slowest board ({beside / alone:.2f} times)."
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--edits", type=int, default=40, choices=range(1, 81), metavar="1..80")
    edits = parser.parse_args().edits
    boards = {"Classic": CLASSIC, "400 squares, 36 jumps": scattered(400, 36, random.Random(0))}
    with (
        tempfile.TemporaryDirectory(prefix="ladder-lab-") as folder,
        Site(folder, LADDER_CATALOGUE="snakes-and-ladders", **PYTHON_ONLY) as site,
    ):
        site.serve("web")
        print(f"| Board | Until | Median, ms | Slowest | Within {TARGET_MS} ms |")
        print("| --- | --- | --- | --- | --- |")
        with sync_playwright() as playwright:
            path = shutil.which("chromium") or shutil.which("chromium-browser")
            page = playwright.chromium.launch(executable_path=path).new_page(base_url=site.url)
            for name, board in boards.items():
                count = edits if board is CLASSIC else max(edits // 4, 1)
                for stage, times in zip(STAGES, time_edits(page, board, count), strict=True):
                    print(
                        f"| {name} | {stage} | {statistics.median(times):.0f} | {times[-1]:.0f} "
                        f"| {sum(each <= TARGET_MS for each in times)} of {count} |",
                        flush=True,
                    )
        with httpx.Client(base_url=site.url, trust_env=False, timeout=60) as client:
            time_slow_boards(client)


if __name__ == "__main__":
    main()
