class LRUCache {
    private final Map<Integer, Integer> values = new HashMap<>();
    private final Map<Integer, Integer> lastUsed = new HashMap<>();
    private final int capacity;
    private int clock = 0;

    public LRUCache(int capacity) {
        this.capacity = capacity;
    }

    public int get(int key) {
        if (!values.containsKey(key)) return -1;
        lastUsed.put(key, clock++);
        return values.get(key);
    }

    public void put(int key, int value) {
        values.put(key, value);
        lastUsed.put(key, clock++);
        if (values.size() > capacity) {
            int oldest = key, time = Integer.MAX_VALUE;
            for (Map.Entry<Integer, Integer> e : lastUsed.entrySet()) {
                if (e.getValue() < time) {
                    time = e.getValue();
                    oldest = e.getKey();
                }
            }
            values.remove(oldest);
            lastUsed.remove(oldest);
        }
    }
}
