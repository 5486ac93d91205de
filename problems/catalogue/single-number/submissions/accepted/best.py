class Solution:
    def singleNumber(self, nums: list[int]) -> int:
        single = 0
        for number in nums:
            # The second of a pair flips back the bits that the first one flipped.
            single ^= number
        return single
