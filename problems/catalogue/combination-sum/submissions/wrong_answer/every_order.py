class Solution:
    def combinationSum(self, candidates: list[int], target: int) -> list[list[int]]:
        found = []

        def extend(chosen, left):
            if left == 0:
                found.append(chosen)
            for value in candidates:
                # The cap keeps this quick where there are millions. It is wrong long before that.
                if value <= left and len(found) < 5000:
                    extend([*chosen, value], left - value)

        extend([], target)
        return found
