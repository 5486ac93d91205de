class Solution:
    def pairSum(self, numbers: list[int], target: int) -> list[int]:
        position = {}
        for index, number in enumerate(numbers):
            if target - number in position:
                return [position[target - number], index]
            position[number] = index
        return []
