class Solution:
    def reorderList(self, head: Optional[ListNode]) -> None:
        values = deque()
        while head:
            values.append(head.val)
            head = head.next
        dummy = tail = ListNode()
        for turn in range(len(values)):
            tail.next = ListNode(values.pop() if turn % 2 else values.popleft())
            tail = tail.next
        head = dummy.next
