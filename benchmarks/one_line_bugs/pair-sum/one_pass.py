class Solution:
    def pairSum(self, numbers: List[int], target: int) -> List[int]:
        seen = {}
        for i, num in enumerate(numbers):
            diff = target - num
            if seen.get(diff):
                return [seen[diff], i]
            seen[num] = i
        return []
