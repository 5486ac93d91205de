class Solution:
    def pairSum(self, numbers: list[int], target: int) -> list[int]:
        pairs = sorted((value, pos) for pos, value in enumerate(numbers))
        l, r = 0, len(pairs) - 1
        while l < r:
            total = pairs[l][0] + pairs[r][0]
            if total == target:
                return [l, r]
            elif total < target:
                l += 1
            else:
                r -= 1
        return [-1, -1]
