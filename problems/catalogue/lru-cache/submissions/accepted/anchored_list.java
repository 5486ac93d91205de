class LRUCache {
    private static class Entry {
        int key, value;
        Entry older = this, newer = this;
    }

    private final int capacity;
    private final Map<Integer, Entry> entries = new HashMap<>();
    // The list is a ring through this entry: the oldest follows it, and the newest precedes it.
    private final Entry anchor = new Entry();

    public LRUCache(int capacity) {
        this.capacity = capacity;
    }

    public int get(int key) {
        Entry entry = entries.get(key);
        if (entry == null) return -1;
        unlink(entry);
        linkAsNewest(entry);
        return entry.value;
    }

    public void put(int key, int value) {
        if (entries.containsKey(key)) {
            unlink(entries.get(key));
        } else if (entries.size() == capacity) {
            Entry oldest = anchor.newer;
            unlink(oldest);
            entries.remove(oldest.key);
        }
        Entry entry = new Entry();
        entry.key = key;
        entry.value = value;
        entries.put(key, entry);
        linkAsNewest(entry);
    }

    private void unlink(Entry entry) {
        entry.older.newer = entry.newer;
        entry.newer.older = entry.older;
    }

    private void linkAsNewest(Entry entry) {
        entry.older = anchor.older;
        entry.newer = anchor;
        entry.older.newer = entry;
        anchor.older = entry;
    }
}
