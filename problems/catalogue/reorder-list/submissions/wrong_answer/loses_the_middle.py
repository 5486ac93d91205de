class Solution:
    def reorderList(self, head: Optional[ListNode]) -> None:
        nodes = deque()
        while head:
            nodes.append(head)
            head = head.next
        tail = ListNode()
        while len(nodes) > 1:
            tail.next = nodes.popleft()
            tail.next.next = nodes.pop()
            tail = tail.next.next
        tail.next = None
