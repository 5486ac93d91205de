class Solution:
    def removeNthFromEnd(self, head: Optional[ListNode], n: int) -> Optional[ListNode]:
        dummy = ahead = behind = ListNode(0, head)
        for _ in range(n):
            ahead = ahead.next
        while ahead:
            ahead, behind = ahead.next, behind.next
        behind.next = behind.next.next
        return dummy.next
