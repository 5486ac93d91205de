class Solution:
    def combinationSum(self, candidates: list[int], target: int) -> list[list[int]]:
        values = sorted(candidates)
        found, chosen = [], []

        def extend(start: int, left: int) -> None:
            if left == 0:
                found.append(chosen.copy())  # The list itself goes on changing.
                return
            for index in range(start, len(values)):
                if values[index] > left:
                    break
                chosen.append(values[index])
                # This value may come again, but no earlier one.
                extend(index, left - values[index])
                chosen.pop()

        extend(0, target)
        return found
