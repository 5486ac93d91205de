# Reads `next` of a pointer that may have left the list.
class Solution:
    def hasCycle(self, head: Optional[ListNode]) -> bool:
        if head is None:
            return False
        slow = fast = head
        while fast.next:
            slow, fast = slow.next, fast.next.next
            if slow is fast:
                return True
        return False
