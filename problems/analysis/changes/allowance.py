"""Bounds the work on one tree by counting looks at its nodes, so that any machine stops alike."""

import math


class AllowanceSpentError(Exception):
    pass


class Allowance:
    __slots__ = ("left",)

    def __init__(self) -> None:
        self.left = math.inf

    def spend(self, looks: int = 1) -> None:
        self.left -= looks
        if self.left < 0:
            raise AllowanceSpentError
