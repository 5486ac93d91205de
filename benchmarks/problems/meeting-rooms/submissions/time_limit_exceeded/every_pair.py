"""Counts the meetings under way at each start, one by one."""


class Solution:
    def fewestRooms(self, meetings: list[list[int]], gap: int) -> int:
        return max(
            (sum(start <= moment < end + gap for start, end in meetings) for moment, _ in meetings),
            default=0,
        )
