"""Books a room for no meetings."""


class Solution:
    def fewestRooms(self, meetings: list[list[int]], gap: int) -> int:
        free_at = []
        for start, end in sorted(meetings):
            if free_at and free_at[0] <= start:
                heappop(free_at)
            heappush(free_at, end + gap)
        return max(1, len(free_at))
