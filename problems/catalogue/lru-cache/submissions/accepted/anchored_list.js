class LRUCache {
    constructor(capacity) {
        this.capacity = capacity;
        this.entries = new Map();
        // The list is a ring through this entry: the oldest follows it, and the newest precedes it.
        this.anchor = {};
        this.anchor.older = this.anchor.newer = this.anchor;
    }

    get(key) {
        const entry = this.entries.get(key);
        if (entry === undefined) return -1;
        this.unlink(entry);
        this.linkAsNewest(entry);
        return entry.value;
    }

    put(key, value) {
        if (this.entries.has(key)) {
            this.unlink(this.entries.get(key));
        } else if (this.entries.size === this.capacity) {
            const oldest = this.anchor.newer;
            this.unlink(oldest);
            this.entries.delete(oldest.key);
        }
        const entry = { key, value };
        this.entries.set(key, entry);
        this.linkAsNewest(entry);
    }

    unlink(entry) {
        entry.older.newer = entry.newer;
        entry.newer.older = entry.older;
    }

    linkAsNewest(entry) {
        entry.older = this.anchor.older;
        entry.newer = this.anchor;
        entry.older.newer = entry;
        this.anchor.older = entry;
    }
}
