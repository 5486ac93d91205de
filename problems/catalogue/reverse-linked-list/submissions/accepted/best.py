class Solution:
    def reverseList(self, head: Optional[ListNode]) -> Optional[ListNode]:
        previous, node = None, head
        while node:
            # This link is the only way to the rest, so save it before it is turned round.
            following = node.next
            node.next = previous
            previous = node
            node = following
        return previous
