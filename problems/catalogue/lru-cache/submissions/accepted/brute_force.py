class LRUCache:
    def __init__(self, capacity: int):
        self.capacity = capacity
        self.keys, self.values = [], []  # Side by side, the oldest first.

    def get(self, key: int) -> int:
        if key not in self.keys:
            return -1
        index = self.keys.index(key)
        self.keys.append(self.keys.pop(index))
        self.values.append(self.values.pop(index))
        return self.values[-1]

    def put(self, key: int, value: int) -> None:
        if self.get(key) != -1:
            self.values[-1] = value
            return
        self.keys.append(key)
        self.values.append(value)
        if len(self.keys) > self.capacity:
            del self.keys[0], self.values[0]
