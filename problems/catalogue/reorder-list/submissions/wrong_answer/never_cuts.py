class Solution:
    def reorderList(self, head: Optional[ListNode]) -> None:
        slow, fast = head, head.next
        while fast and fast.next:
            slow, fast = slow.next, fast.next.next
        back, node = None, slow.next
        while node:
            node.next, back, node = back, node, node.next
        while back:
            after_front, after_back = head.next, back.next
            head.next, back.next = back, after_front
            head, back = after_front, after_back
