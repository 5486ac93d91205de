import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Queue;

class Solution {
    private static final int NO_TEAM = -1;

    public boolean canSplit(int n, int[][] rivals) {
        List<List<Integer>> rivalsOf = new ArrayList<>();
        for (int player = 0; player < n; player++) {
            rivalsOf.add(new ArrayList<>());
        }
        for (int[] pair : rivals) {
            rivalsOf.get(pair[0]).add(pair[1]);
            rivalsOf.get(pair[1]).add(pair[0]);
        }

        int[] team = new int[n];
        Arrays.fill(team, NO_TEAM);
        Queue<Integer> queue = new ArrayDeque<>();
        for (int first = 0; first < n; first++) {
            if (team[first] != NO_TEAM) {
                continue;
            }
            // Nobody placed so far is linked to this player, so either team will do.
            team[first] = 0;
            queue.add(first);
            while (!queue.isEmpty()) {
                int player = queue.remove();
                for (int rival : rivalsOf.get(player)) {
                    if (team[rival] == NO_TEAM) {
                        team[rival] = 1 - team[player];
                        queue.add(rival);
                    } else if (team[rival] == team[player]) {
                        return false;
                    }
                }
            }
        }
        return true;
    }
}
