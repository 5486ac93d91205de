class LRUCache {
    size_t capacity;
    vector<pair<int, int>> pairs;  // The oldest first.

public:
    LRUCache(int capacity) : capacity(capacity) {}

    int get(int key) {
        for (auto place = pairs.begin(); place != pairs.end(); ++place) {
            if (place->first == key) {
                auto found = *place;
                pairs.erase(place);
                pairs.push_back(found);
                return found.second;
            }
        }
        return -1;
    }

    void put(int key, int value) {
        if (get(key) != -1) pairs.pop_back();
        pairs.emplace_back(key, value);
        if (pairs.size() > capacity) pairs.erase(pairs.begin());
    }
};
