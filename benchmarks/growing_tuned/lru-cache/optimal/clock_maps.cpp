class LRUCache {
    int cap, now = 0;
    map<int, pair<int, int>> items;
    map<int, int> byTime;
public:
    LRUCache(int capacity) : cap(capacity) {}
    int get(int key) {
        if (!items.count(key)) return -1;
        put(key, items[key].first);
        return items[key].first;
    }
    void put(int key, int value) {
        if (items.count(key)) byTime.erase(items[key].second);
        items[key] = {value, ++now};
        byTime[now] = key;
        if ((int)items.size() > cap) {
            items.erase(byTime.begin()->second);
            byTime.erase(byTime.begin());
        }
    }
};
