import java.util.*;
class Solution {
    public boolean hasCycle(ListNode head) {
        return visit(head, new HashSet<>());
    }
    private boolean visit(ListNode node, Set<ListNode> seen) {
        if (node == null) return false;
        if (!seen.add(node)) return true;
        return visit(node.next, seen);
    }
}
