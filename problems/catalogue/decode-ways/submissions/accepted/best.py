class Solution:
    def numDecodings(self, s: str) -> int:
        # The readings of the digits so far: without the last of them, and of all.
        earlier, ways = 0, 1
        for i, digit in enumerate(s):
            alone = ways if digit != "0" else 0
            paired = earlier if i > 0 and 10 <= int(s[i - 1] + digit) <= 26 else 0
            earlier, ways = ways, alone + paired
        return ways
