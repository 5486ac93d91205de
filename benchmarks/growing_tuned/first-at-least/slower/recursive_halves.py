class Solution:
    def firstAtLeast(self, numbers, queries):
        def search(items, q):
            if not items:
                return 0
            mid = len(items) // 2
            if items[mid] >= q:
                return search(items[:mid], q)
            return mid + 1 + search(items[mid + 1:], q)
        return [search(numbers, q) for q in queries]
