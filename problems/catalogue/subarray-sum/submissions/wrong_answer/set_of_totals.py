class Solution:
    def subarraySum(self, nums: list[int], k: int) -> int:
        seen = {0}
        total = stretches = 0
        for number in nums:
            total += number
            if total - k in seen:
                stretches += 1
            seen.add(total)
        return stretches
