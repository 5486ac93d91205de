class Solution:
    def mergeKLists(self, lists: list[Optional[ListNode]]) -> Optional[ListNode]:
        heap = [head.val for head in lists if head]
        heapify(heap)
        dummy = tail = ListNode()
        while heap:
            tail.next = ListNode(heappop(heap))
            tail = tail.next
        return dummy.next
