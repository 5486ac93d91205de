class Solution:
    def copyRandomList(self, head: "Optional[Node]") -> "Optional[Node]":
        copies = {}
        dummy = tail = Node(0)
        while head:
            tail.next = copies[head] = Node(head.val)
            tail.next.random = copies.get(head.random)
            tail, head = tail.next, head.next
        return dummy.next
