class Solution:
    def combinationSum(self, candidates: list[int], target: int) -> list[list[int]]:
        found, chosen = [], []

        def extend(start, left):
            if left == 0:
                found.append(chosen)
            for index in range(start, len(candidates)):
                if candidates[index] <= left:
                    chosen.append(candidates[index])
                    extend(index, left - candidates[index])
                    chosen.pop()

        extend(0, target)
        return found
