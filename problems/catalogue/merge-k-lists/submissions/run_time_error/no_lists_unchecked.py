class Solution:
    def mergeKLists(self, lists: list[Optional[ListNode]]) -> Optional[ListNode]:
        while len(lists) > 1:
            lists = [self.merge(*lists[at : at + 2]) for at in range(0, len(lists), 2)]
        return lists[0]

    def merge(self, one, other=None):
        dummy = tail = ListNode()
        while one and other:
            if other.val < one.val:
                one, other = other, one
            tail.next, tail, one = one, one, one.next
        tail.next = one or other
        return dummy.next
