class Solution:
    def bestRun(self, numbers):
        if len(numbers) == 1:
            return numbers[0]
        mid = len(numbers) // 2
        left, right = numbers[:mid], numbers[mid:]
        def reach(items):
            total, best = 0, float("-inf")
            for x in items:
                total += x
                best = max(best, total)
            return best
        return max(self.bestRun(left), self.bestRun(right), reach(left[::-1]) + reach(right))
