"""Leaves no room on its timeline for the gap after the latest end."""


class Solution:
    def fewestRooms(self, meetings: list[list[int]], gap: int) -> int:
        change = [0] * min(1_000_001, max((end for _, end in meetings), default=0) + gap + 1)
        for start, end in meetings:
            change[start] += 1
            change[end + gap] -= 1
        return max(accumulate(change))
