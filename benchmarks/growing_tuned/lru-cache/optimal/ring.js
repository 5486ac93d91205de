class LRUCache {
    constructor(capacity) {
        this.capacity = capacity;
        this.nodes = new Map();
        this.end = {};
        this.end.prev = this.end.next = this.end;
    }
    drop(node) {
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
        if (this.nodes.has(key)) this.drop(this.nodes.get(key));
        const node = {key, value, prev: this.end.prev, next: this.end};
        node.prev.next = node;
        this.end.prev = node;
        this.nodes.set(key, node);
        if (this.nodes.size > this.capacity) this.drop(this.end.next);
    }
}
