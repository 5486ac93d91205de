import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;

class Solution {
    private record Link(int target, int delay) {}

    private record Arrival(int time, int server) {}

    public int networkDelayTime(int[][] times, int n, int k) {
        List<List<Link>> links = new ArrayList<>();
        for (int server = 0; server <= n; server++) {
            links.add(new ArrayList<>());
        }
        for (int[] link : times) {
            links.get(link[0]).add(new Link(link[1], link[2]));
        }
        Map<Integer, Integer> settled = new HashMap<>();
        PriorityQueue<Arrival> heap = new PriorityQueue<>(Comparator.comparingInt(Arrival::time));
        heap.add(new Arrival(0, k));
        while (!heap.isEmpty()) {
            Arrival arrival = heap.poll();
            if (settled.containsKey(arrival.server())) {
                continue; // An earlier message got there first.
            }
            settled.put(arrival.server(), arrival.time());
            for (Link link : links.get(arrival.server())) {
                if (!settled.containsKey(link.target())) {
                    heap.add(new Arrival(arrival.time() + link.delay(), link.target()));
                }
            }
        }
        return settled.size() == n ? Collections.max(settled.values()) : -1;
    }
}
