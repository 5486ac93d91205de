var LRUCache = function (capacity) {
  this.limit = capacity;
  this.map = new Map();
};

LRUCache.prototype.get = function (key) {
  const value = this.map.get(key);
  if (!value) return -1;
  this.map.delete(key);
  this.map.set(key, value);
  return value;
};

LRUCache.prototype.put = function (key, value) {
  this.map.delete(key);
  this.map.set(key, value);
  if (this.map.size > this.limit) {
    const oldest = this.map.keys().next().value;
    this.map.delete(oldest);
  }
};
