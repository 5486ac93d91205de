class Solution:
    def copyRandomList(self, head: "Optional[Node]") -> "Optional[Node]":
        dummy = tail = Node(0)
        while head:
            tail.next = Node(head.val)
            if head.random:
                tail.next.random = Node(head.random.val)
            tail, head = tail.next, head.next
        return dummy.next
