class Solution:
    def firstAtLeast(self, numbers, queries):
        result = []
        for query in queries:
            result.append(self.search(numbers, query, 0, len(numbers) - 1))
        return result

    def search(self, arr, target, start, end):
        if start > end:
            return start
        middle = start + (end - start) // 2
        if arr[middle] >= target:
            return self.search(arr, target, start, middle - 1)
        else:
            self.search(arr, target, middle + 1, end)
