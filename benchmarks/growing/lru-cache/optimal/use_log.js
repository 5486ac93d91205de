class LRUCache {
  constructor(capacity) {
    this.capacity = capacity;
    this.items = new Map();
    this.log = [];
    this.head = 0;
  }
  get(key) {
    const item = this.items.get(key);
    if (!item) return -1;
    this.put(key, item.value);
    return item.value;
  }
  put(key, value) {
    const item = { key, value };
    this.items.set(key, item);
    this.log.push(item);
    while (this.items.size > this.capacity) {
      const old = this.log[this.head++];
      if (this.items.get(old.key) === old) this.items.delete(old.key);
    }
  }
}
