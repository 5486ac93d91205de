# Always makes the roll that ends on the highest new square.
class Solution:
    def fewestRolls(self, jumps: list[int]) -> int:
        last = len(jumps) - 1
        square, seen = 0, {0}
        while square != last:
            landings = range(square + 1, min(square + 6, last) + 1)
            ends = {each if jumps[each] == -1 else jumps[each] for each in landings} - seen
            if not ends:
                return -1
            square = max(ends)
            seen.add(square)
        return len(seen) - 1
