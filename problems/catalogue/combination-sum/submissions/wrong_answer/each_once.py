class Solution:
    def combinationSum(self, candidates: list[int], target: int) -> list[list[int]]:
        found = []

        def extend(chosen, start, left):
            if left == 0:
                found.append(chosen)
            for index in range(start, len(candidates)):
                if candidates[index] <= left:
                    extend([*chosen, candidates[index]], index + 1, left - candidates[index])

        extend([], 0, target)
        return found
