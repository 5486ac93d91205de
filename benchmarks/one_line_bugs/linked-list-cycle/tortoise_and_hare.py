class Solution:
    def hasCycle(self, head: Optional[ListNode]) -> bool:
        if head is None:
            return False
        tortoise = head
        hare = head
        while hare.next and hare.next.next:
            tortoise = tortoise.next
            hare = hare.next.next
            if tortoise.val == hare.val:
                return True
        return False
