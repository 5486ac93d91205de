class Solution:
    def removeNthFromEnd(self, head: Optional[ListNode], n: int) -> Optional[ListNode]:
        values, node = [], head
        while node:
            values.append(node.val)
            node = node.next
        dummy = behind = ListNode(0, head)
        while behind.next.val != values[-n]:
            behind = behind.next
        behind.next = behind.next.next
        return dummy.next
