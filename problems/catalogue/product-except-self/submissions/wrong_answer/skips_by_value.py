from math import prod


class Solution:
    def productExceptSelf(self, nums: list[int]) -> list[int]:
        without = {value: prod(x for x in nums if x != value) for value in set(nums)}
        return [without[number] for number in nums]
