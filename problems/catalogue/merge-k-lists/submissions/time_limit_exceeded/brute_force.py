class Solution:
    def mergeKLists(self, lists: list[Optional[ListNode]]) -> Optional[ListNode]:
        dummy = tail = ListNode()
        while True:
            least = None
            for index, head in enumerate(lists):
                if head and (least is None or head.val < lists[least].val):
                    least = index
            if least is None:
                return dummy.next
            tail.next = lists[least]
            tail = tail.next
            lists[least] = tail.next
