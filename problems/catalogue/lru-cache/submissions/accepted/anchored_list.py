class Entry:
    def __init__(self, key: int = 0, value: int = 0):
        self.key, self.value = key, value
        self.older = self.newer = self


class LRUCache:
    def __init__(self, capacity: int):
        self.capacity = capacity
        self.entries = {}
        # The list is a ring through this entry: the oldest follows it, and the newest precedes it.
        self.anchor = Entry()

    def get(self, key: int) -> int:
        if key not in self.entries:
            return -1
        entry = self.entries[key]
        self.unlink(entry)
        self.link_as_newest(entry)
        return entry.value

    def put(self, key: int, value: int) -> None:
        if key in self.entries:
            self.unlink(self.entries[key])
        elif len(self.entries) == self.capacity:
            oldest = self.anchor.newer
            self.unlink(oldest)
            del self.entries[oldest.key]
        self.entries[key] = Entry(key, value)
        self.link_as_newest(self.entries[key])

    def unlink(self, entry: Entry) -> None:
        entry.older.newer = entry.newer
        entry.newer.older = entry.older

    def link_as_newest(self, entry: Entry) -> None:
        entry.older = self.anchor.older
        entry.newer = self.anchor
        entry.older.newer = entry
        self.anchor.older = entry
