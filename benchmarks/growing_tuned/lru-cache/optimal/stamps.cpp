class LRUCache {
    int cap, timer = 0;
    map<int, pair<int, int>> items;
    map<int, int> byTime;

public:
    LRUCache(int capacity) : cap(capacity) {}

    int get(int key) {
        try {
            int value = items.at(key).first;
            put(key, value);
            return value;
        } catch (const out_of_range&) {
            return -1;
        }
    }

    void put(int key, int value) {
        if (items.count(key)) byTime.erase(items[key].second);
        items[key] = {value, ++timer};
        byTime[timer] = key;
        if ((int)items.size() > cap) {
            items.erase(byTime.begin()->second);
            byTime.erase(byTime.begin());
        }
    }
};
