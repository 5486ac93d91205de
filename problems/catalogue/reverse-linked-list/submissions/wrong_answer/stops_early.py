class Solution:
    def reverseList(self, head: Optional[ListNode]) -> Optional[ListNode]:
        previous, node = None, head
        while node and node.next:
            node.next, previous, node = previous, node, node.next
        return previous
