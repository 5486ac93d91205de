class Solution:
    def copyRandomList(self, head: "Optional[Node]") -> "Optional[Node]":
        node = head
        while node:
            node.next = Node(node.val, node.next)
            node = node.next.next
        node = head
        while node:
            node.next.random = node.random and node.random.next
            node = node.next.next
        copy = head and head.next
        while copy and copy.next:
            copy.next = copy.next.next
            copy = copy.next
        return head and head.next
