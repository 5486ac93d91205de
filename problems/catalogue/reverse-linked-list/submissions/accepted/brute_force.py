class Solution:
    def reverseList(self, head: Optional[ListNode]) -> Optional[ListNode]:
        values = []
        while head:
            values.append(head.val)
            head = head.next
        dummy = tail = ListNode()
        for value in reversed(values):
            tail.next = ListNode(value)
            tail = tail.next
        return dummy.next
