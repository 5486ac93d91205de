class LRUCache {
  constructor(capacity) {
    this.capacity = capacity;
    this.nodes = new Map();
    this.head = {};
    this.tail = { prev: this.head };
    this.head.next = this.tail;
  }

  remove(node) {
    node.prev.next = node.next;
    node.next.prev = node.prev;
    this.nodes.delete(node.key);
  }

  get(key) {
    const node = this.nodes.get(key);
    if (!node) return -1;
    this.put(key, node.value);
    return node.value;
  }

  put(key, value) {
    if (this.nodes.has(key)) this.remove(this.nodes.get(key));
    const node = { key, value, prev: this.head, next: this.head.next };
    this.head.next.prev = node;
    this.head.next = node;
    this.nodes.set(key, node);
    if (this.nodes.size > this.capacity) this.remove(this.tail.prev);
  }
}
