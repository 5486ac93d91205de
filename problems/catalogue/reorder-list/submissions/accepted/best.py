class Solution:
    def reorderList(self, head: Optional[ListNode]) -> None:
        # Cut after the front half, which keeps the middle node if there is one.
        slow, fast = head, head.next
        while fast and fast.next:
            slow = slow.next
            fast = fast.next.next
        back = self.reverse(slow.next)
        slow.next = None

        front = head
        while back:
            following = back.next
            back.next = front.next
            front.next = back
            front = back.next
            back = following

    def reverse(self, node: Optional[ListNode]) -> Optional[ListNode]:
        previous = None
        while node:
            following = node.next
            node.next = previous
            previous = node
            node = following
        return previous
