class Solution:
    def reverseList(self, head: Optional[ListNode]) -> Optional[ListNode]:
        previous, node = None, head
        while node:
            node.next, previous, node = previous, node, node.next
        return node
