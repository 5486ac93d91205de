"""Counts the meetings that overlap one, although they may share a room."""


class Solution:
    def fewestRooms(self, meetings: list[list[int]], gap: int) -> int:
        starts = sorted(start for start, _ in meetings)
        ends = sorted(end + gap for _, end in meetings)
        touched = (bisect_left(starts, end + gap) - bisect_right(ends, start) for start, end in meetings)
        return max(touched, default=0)
