class Solution:
    def hasCycle(self, head: Optional[ListNode]) -> bool:
        try:
            a, b = head, head.next
            while a is not b:
                a = a.next
                b = b.next.next
            return True
        except AttributeError:
            return False
