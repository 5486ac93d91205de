# Takes a repeated value for a repeated node.
class Solution:
    def hasCycle(self, head: Optional[ListNode]) -> bool:
        seen = set()
        while head and head.val not in seen:
            seen.add(head.val)
            head = head.next
        return head is not None
