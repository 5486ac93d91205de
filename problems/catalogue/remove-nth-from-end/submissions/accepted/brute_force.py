class Solution:
    def removeNthFromEnd(self, head: Optional[ListNode], n: int) -> Optional[ListNode]:
        nodes = []
        while head:
            nodes.append(head)
            head = head.next
        del nodes[-n]
        first = None
        for node in reversed(nodes):
            node.next = first
            first = node
        return first
