import java.util.*;
class LRUCache {
    private final Map<Integer, Integer> map = new HashMap<>();
    private final LinkedList<Integer> keys = new LinkedList<>();
    private final int capacity;
    public LRUCache(int capacity) { this.capacity = capacity; }
    public int get(int key) {
        if (!map.containsKey(key)) return -1;
        keys.remove(Integer.valueOf(key));
        keys.addLast(key);
        return map.get(key);
    }
    public void put(int key, int value) {
        keys.remove(Integer.valueOf(key));
        keys.addLast(key);
        map.put(key, value);
        if (map.size() > capacity) map.remove(keys.removeFirst());
    }
}
