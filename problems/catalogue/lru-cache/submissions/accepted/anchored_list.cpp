class LRUCache {
    using Entries = list<pair<int, int>>;

    size_t capacity;
    // Keys with their values, the oldest first. Splicing keeps every iterator valid.
    Entries order;
    unordered_map<int, Entries::iterator> places;

public:
    LRUCache(int capacity) : capacity(capacity) {}

    int get(int key) {
        auto found = places.find(key);
        if (found == places.end()) return -1;
        order.splice(order.end(), order, found->second);
        return found->second->second;
    }

    void put(int key, int value) {
        if (places.count(key)) {
            order.erase(places[key]);
        } else if (places.size() == capacity) {
            places.erase(order.front().first);
            order.pop_front();
        }
        places[key] = order.insert(order.end(), {key, value});
    }
};
