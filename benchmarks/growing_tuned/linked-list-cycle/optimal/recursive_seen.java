import java.util.*;
class Solution {
    public boolean hasCycle(ListNode head) {
        return walk(head, new HashSet<>());
    }
    private boolean walk(ListNode node, Set<ListNode> seen) {
        if (node == null) return false;
        return !seen.add(node) || walk(node.next, seen);
    }
}
