# Expects every cycle to lead back to the head.
class Solution:
    def hasCycle(self, head: Optional[ListNode]) -> bool:
        node = head
        while node:
            node = node.next
            if node is head:
                return True
        return False
