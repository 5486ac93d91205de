class Solution:
    def bestRun(self, numbers):
        prefix = [0]
        ans = numbers[0]
        for x in numbers:
            total = prefix[-1] + x
            ans = max(ans, total - min(prefix))
            prefix.append(total)
        return ans
