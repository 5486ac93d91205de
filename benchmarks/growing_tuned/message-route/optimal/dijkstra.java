import java.util.*;

public class Main {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int n = sc.nextInt(), m = sc.nextInt();
        List<List<Integer>> adj = new ArrayList<>();
        for (int i = 0; i <= n; i++) adj.add(new ArrayList<>());
        for (int i = 0; i < m; i++) {
            int a = sc.nextInt(), b = sc.nextInt();
            adj.get(a).add(b);
            adj.get(b).add(a);
        }
        int[] dist = new int[n + 1], prev = new int[n + 1];
        Arrays.fill(dist, Integer.MAX_VALUE);
        dist[1] = 1;
        PriorityQueue<int[]> pq = new PriorityQueue<>((x, y) -> x[0] - y[0]);
        pq.add(new int[] {1, 1});
        while (!pq.isEmpty()) {
            int u = pq.poll()[1];
            for (int v : adj.get(u)) {
                if (dist[u] + 1 < dist[v]) {
                    dist[v] = dist[u] + 1;
                    prev[v] = u;
                    pq.add(new int[] {dist[v], v});
                }
            }
        }
        if (dist[n] == Integer.MAX_VALUE) {
            System.out.println(-1);
            return;
        }
        Deque<Integer> route = new ArrayDeque<>();
        for (int v = n; v != 0; v = prev[v]) route.push(v);
        System.out.println(route.size());
        for (int v : route) System.out.print(v + " ");
        System.out.println();
    }
}
