class Solution:
    def removeNthFromEnd(self, head: Optional[ListNode], n: int) -> Optional[ListNode]:
        dummy = behind = ListNode(0, head)
        for _ in range(n - 1):
            behind = behind.next
        behind.next = behind.next.next
        return dummy.next
