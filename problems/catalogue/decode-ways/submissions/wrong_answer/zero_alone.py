class Solution:
    def numDecodings(self, s: str) -> int:
        if s[0] == "0":
            return 0
        earlier, ways = 1, 1
        for i in range(1, len(s)):
            paired = earlier if 10 <= int(s[i - 1 : i + 1]) <= 26 else 0
            earlier, ways = ways, ways + paired
        return ways
