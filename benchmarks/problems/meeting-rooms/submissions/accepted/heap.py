class Solution:
    def fewestRooms(self, meetings: list[list[int]], gap: int) -> int:
        free_at = []
        for start, end in sorted(meetings):
            if free_at and free_at[0] <= start:
                heappop(free_at)
            heappush(free_at, end + gap)
        return len(free_at)
