class Solution:
    def mergeKLists(self, lists: list[Optional[ListNode]]) -> Optional[ListNode]:
        heap = []
        for head in lists:
            if head:
                heappush(heap, (head.val, head))
        dummy = tail = ListNode()
        while heap:
            tail.next = heappop(heap)[1]
            tail = tail.next
            if tail.next:
                heappush(heap, (tail.next.val, tail.next))
        return dummy.next
