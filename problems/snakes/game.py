"""Snakes and Ladders as the board and the track draw it: its rules, and a best route."""

from collections import deque
from dataclasses import dataclass

from problems.drawing.picture import UndrawableError


@dataclass(frozen=True)
class Roll:
    start: int
    landing: int
    end: int


@dataclass(frozen=True)
class Game:
    """A roll takes at most one jump, and may not pass the last square."""

    first: int
    last: int
    jumps: dict[int, int]
    faces: int

    def __post_init__(self) -> None:
        for square, end in self.jumps.items():
            if not self.first <= min(square, end) <= max(square, end) <= self.last:
                raise UndrawableError(
                    f"The jump from {square} to {end} leaves squares {self.first} to {self.last}."
                )

    def search(self) -> dict[int, Roll | None]:
        """Each square on which a roll can end, with the last roll of a best route to it."""
        arrivals: dict[int, Roll | None] = {self.first: None}
        queue = deque([self.first])
        while queue:
            square = queue.popleft()
            for landing in range(square + 1, min(square + self.faces, self.last) + 1):
                end = self.jumps.get(landing, landing)
                if end not in arrivals:
                    arrivals[end] = Roll(square, landing, end)
                    queue.append(end)
        return arrivals

    def route(self, arrivals: dict[int, Roll | None]) -> list[Roll]:
        """Empty where the game cannot be won."""
        rolls = []
        roll = arrivals.get(self.last)
        while roll:
            rolls.append(roll)
            roll = arrivals[roll.start]
        return rolls[::-1]
