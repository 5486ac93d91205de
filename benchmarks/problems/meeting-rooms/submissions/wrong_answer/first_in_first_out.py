"""Expects the room that was taken first to be free first."""


class Solution:
    def fewestRooms(self, meetings: list[list[int]], gap: int) -> int:
        free_at = []
        for start, end in sorted(meetings):
            if free_at and free_at[0] <= start:
                free_at.pop(0)
            free_at.append(end + gap)
        return len(free_at)
