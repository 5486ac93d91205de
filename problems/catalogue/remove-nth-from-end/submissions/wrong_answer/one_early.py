class Solution:
    def removeNthFromEnd(self, head: Optional[ListNode], n: int) -> Optional[ListNode]:
        length, node = 0, head
        while node:
            length, node = length + 1, node.next
        dummy = behind = ListNode(0, head)
        for _ in range(length - n - 1):
            behind = behind.next
        behind.next = behind.next.next
        return dummy.next
