"""Counts a process's descendants and their CPU time where there is no control group to do it."""

from sandbox.isolation import procfs


class Descendants:
    """Relies on the sandbox: its orphans stay descendants, and every child must be waited for."""

    def __init__(self, ancestor: int, first_child: int) -> None:
        self._ancestor = ancestor
        # Each member's last CPU reading, parents before their children.
        self._members = {ancestor: 0.0, first_child: 0.0}
        self._strangers: set[int] = set()
        self._departed_seconds = 0.0

    def forget_strangers(self) -> None:
        """After a long rest, their ids may have been given out again."""
        self._strangers.clear()

    def members(self) -> list[int]:
        everyone = procfs.all_processes()
        self._strangers &= everyone
        for newcomer in sorted(everyone - self._strangers):
            self._classify(newcomer)
        return [each for each in self._members if each in everyone and each != self._ancestor]

    def _classify(self, process_id: int) -> None:
        line = []
        current: int | None = process_id
        while current and current not in self._members and current not in self._strangers:
            line.append(current)
            current = procfs.parent_of(current)
        if current in self._members:
            self._members.update(dict.fromkeys(reversed(line), 0.0))
        elif current is not None:
            self._strangers.update(line)

    def cpu_seconds(self) -> float:
        # Reaped time is read first, so that a process which ends meanwhile is not counted twice.
        reaped = sum(procfs.reaped_cpu_seconds(member) for member in self._members)
        for member in list(self._members):
            seconds = procfs.cpu_seconds(member)
            if seconds is None:
                self._departed_seconds += self._members.pop(member)
            else:
                self._members[member] = seconds
        # Both figures for the dead are lower bounds: one is coarse, the other misses brief lives.
        return sum(self._members.values()) + max(reaped, self._departed_seconds)
