"""Shows a long command's progress on standard error, if that is a terminal."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from rich import progress as bars
from rich.console import Console

from problems.analysis.slicing import WorkStatus


@contextmanager
def progress_bar() -> Iterator[Callable[[WorkStatus], None]]:
    console = Console(stderr=True)
    with bars.Progress(console=console, transient=True, disable=not console.is_terminal) as bar:
        task = bar.add_task(WorkStatus().text, total=1)
        yield lambda now: bar.update(task, completed=now.fraction, description=now.text)
