from bisect import bisect_left


class Solution:
    def twoSum(self, numbers: list[int], target: int) -> list[int]:
        for i, number in enumerate(numbers):
            j = bisect_left(numbers, target - number)
            if j < len(numbers) and numbers[j] == target - number:
                return [i + 1, j + 1]
        return []
