class Solution:
    def mergeKLists(self, lists: list[Optional[ListNode]]) -> Optional[ListNode]:
        heap = sorted((head.val, index, head) for index, head in enumerate(lists))
        dummy = tail = ListNode()
        while heap:
            _, index, tail.next = heappop(heap)
            tail = tail.next
            if tail.next:
                heappush(heap, (tail.next.val, index, tail.next))
        return dummy.next
