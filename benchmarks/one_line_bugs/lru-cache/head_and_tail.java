class LRUCache {
    class Item {
        int key, value;
        Item prev, next;
    }

    private final Map<Integer, Item> map = new HashMap<>();
    private final Item head = new Item();
    private final Item tail = new Item();
    private final int capacity;

    public LRUCache(int capacity) {
        this.capacity = capacity;
        head.next = tail;
        tail.prev = head;
    }

    public int get(int key) {
        Item item = map.get(key);
        if (item == null) return -1;
        unlink(item);
        addFirst(item);
        return item.value;
    }

    public void put(int key, int value) {
        if (map.containsKey(key)) {
            unlink(map.get(key));
        } else if (map.size() == capacity) {
            map.remove(tail.prev.key);
            unlink(tail.prev);
        }
        Item item = new Item();
        item.key = key;
        item.value = value;
        map.put(key, item);
        addFirst(item);
    }

    private void unlink(Item item) {
        item.prev.next = item.next;
        item.next.prev = item.prev;
    }

    private void addFirst(Item item) {
        item.next = head.next;
        item.prev = head;
        head.next = item;
    }
}
