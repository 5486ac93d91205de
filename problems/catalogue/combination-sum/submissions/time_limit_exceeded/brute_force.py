class Solution:
    def combinationSum(self, candidates: list[int], target: int) -> list[list[int]]:
        found = set()

        def extend(chosen: list[int], left: int) -> None:
            if left == 0:
                found.add(tuple(sorted(chosen)))
            for value in candidates:
                if value <= left:
                    extend([*chosen, value], left - value)

        extend([], target)
        return [list(combination) for combination in sorted(found)]
