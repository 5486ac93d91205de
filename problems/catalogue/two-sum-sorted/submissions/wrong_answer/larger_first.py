class Solution:
    def twoSum(self, numbers: list[int], target: int) -> list[int]:
        line_of = {}
        for line, number in enumerate(numbers, 1):
            if target - number in line_of:
                return [line, line_of[target - number]]
            line_of[number] = line
        return []
