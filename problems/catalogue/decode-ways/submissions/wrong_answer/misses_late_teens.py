class Solution:
    def numDecodings(self, s: str) -> int:
        earlier, ways = 0, 1
        for i, digit in enumerate(s):
            alone = ways if digit != "0" else 0
            paired = earlier if i > 0 and s[i - 1] in "12" and digit <= "6" else 0
            earlier, ways = ways, alone + paired
        return ways
