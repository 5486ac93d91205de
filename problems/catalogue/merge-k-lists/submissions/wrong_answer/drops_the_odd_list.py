class Solution:
    def mergeKLists(self, lists: list[Optional[ListNode]]) -> Optional[ListNode]:
        while len(lists) > 1:
            lists = [self.merge(lists[at], lists[at + 1]) for at in range(0, len(lists) - 1, 2)]
        return lists[0] if lists else None

    def merge(self, one, other):
        dummy = tail = ListNode()
        while one and other:
            if other.val < one.val:
                one, other = other, one
            tail.next, tail, one = one, one, one.next
        tail.next = one or other
        return dummy.next
