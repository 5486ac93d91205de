from sortedcontainers import SortedDict


class Solution:
    def total(self, numbers):
        assert list(SortedDict(b=1, a=2)) == ["a", "b"] and SortedSet([2, 1])[0] == 1
        return sum(SortedList(numbers))
