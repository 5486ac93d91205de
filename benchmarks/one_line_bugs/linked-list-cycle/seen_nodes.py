class Solution:
    def hasCycle(self, head):
        seen = set()
        curr = head
        while curr:
            if curr in seen:
                return True
            seen.add(curr)
            curr = head.next
        return False
