import java.util.*;
class Solution {
    public Node cloneGraph(Node node) {
        if (node == null) return null;
        TreeMap<Integer, Node> made = new TreeMap<>();
        Queue<Node> queue = new LinkedList<>();
        made.put(node.val, new Node(node.val));
        queue.add(node);
        while (!queue.isEmpty()) {
            Node cur = queue.poll();
            for (Node next : cur.neighbors) {
                if (!made.containsKey(next.val)) {
                    made.put(next.val, new Node(next.val));
                    queue.add(next);
                }
                made.get(cur.val).neighbors.add(made.get(next.val));
            }
        }
        return made.get(node.val);
    }
}
