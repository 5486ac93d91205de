class Solution {
    public boolean canSplit(int n, int[][] rivals) {
        Map<Integer, Set<Integer>> graph = new TreeMap<>();
        for (int[] pair : rivals) {
            graph.computeIfAbsent(pair[0], k -> new TreeSet<>()).add(pair[1]);
            graph.computeIfAbsent(pair[1], k -> new TreeSet<>()).add(pair[0]);
        }
        Map<Integer, Boolean> team = new HashMap<>();
        return graph.keySet().stream().allMatch(p -> team.containsKey(p) || assign(graph, team, p, true));
    }

    boolean assign(Map<Integer, Set<Integer>> graph, Map<Integer, Boolean> team, int p, boolean side) {
        if (team.containsKey(p)) return team.get(p) == side;
        team.put(p, side);
        for (int rival : graph.get(p)) {
            if (!assign(graph, team, rival, !side)) return false;
        }
        return true;
    }
}
