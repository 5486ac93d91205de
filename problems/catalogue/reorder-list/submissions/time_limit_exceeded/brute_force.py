class Solution:
    def reorderList(self, head: Optional[ListNode]) -> None:
        node = head
        while node.next and node.next.next:
            before_last = node
            while before_last.next.next:
                before_last = before_last.next
            last = before_last.next
            before_last.next = None
            last.next = node.next
            node.next = last
            node = last.next
