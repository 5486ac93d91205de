class Solution:
    def firstAtLeast(self, numbers, queries):
        result = []
        for q in queries:
            result.append(self.find(numbers, q, 0, len(numbers) - 1))
        return result

    def find(self, numbers, q, low, high):
        if low > high:
            return low
        mid = (low + high) // 2
        if numbers[mid] >= q:
            return self.find(numbers, q, low, mid - 1)
        return self.find(numbers, q, mid + 1, high)
