class Solution:
    def removeNthFromEnd(self, head: Optional[ListNode], n: int) -> Optional[ListNode]:
        ahead = behind = head
        for _ in range(n):
            ahead = ahead.next
        while ahead:
            ahead, behind = ahead.next, behind.next
        if behind.next:
            behind.next = behind.next.next
        return head
