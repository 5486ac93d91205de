class Solution:
    def numDecodings(self, s: str) -> int:
        def ways_from(start: int) -> int:
            if start == len(s):
                return 1
            if s[start] == "0":
                return 0
            ways = ways_from(start + 1)
            if start + 1 < len(s) and s[start : start + 2] <= "26":
                ways += ways_from(start + 2)
            return ways

        return ways_from(0)
