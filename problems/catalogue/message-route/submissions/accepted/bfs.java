import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.StreamTokenizer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Queue;

public class Main {
    // Much quicker than a Scanner.
    private static final StreamTokenizer INPUT =
            new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));

    public static void main(String[] arguments) throws IOException {
        int n = nextInt();
        int m = nextInt();
        List<List<Integer>> neighbours = new ArrayList<>();
        for (int station = 0; station <= n; station++) {
            neighbours.add(new ArrayList<>());
        }
        for (int link = 0; link < m; link++) {
            int a = nextInt();
            int b = nextInt();
            neighbours.get(a).add(b);
            neighbours.get(b).add(a);
        }

        // The station that first reaches another lies on a shortest route to it.
        int[] previous = new int[n + 1];
        Arrays.fill(previous, -1);
        previous[1] = 0;
        Queue<Integer> queue = new ArrayDeque<>();
        queue.add(1);
        while (!queue.isEmpty()) {
            int station = queue.remove();
            for (int neighbour : neighbours.get(station)) {
                if (previous[neighbour] == -1) {
                    previous[neighbour] = station;
                    queue.add(neighbour);
                }
            }
        }

        if (previous[n] == -1) {
            System.out.println(-1);
            return;
        }
        Deque<String> route = new ArrayDeque<>();
        for (int station = n; station != 0; station = previous[station]) {
            route.addFirst(Integer.toString(station));
        }
        System.out.println(route.size());
        System.out.println(String.join(" ", route));
    }

    private static int nextInt() throws IOException {
        INPUT.nextToken();
        return (int) INPUT.nval;
    }
}
