class LRUCache {
    int cap, now = 0;
    map<int, pair<int, int>> data;
    map<int, int> byTime;
public:
    LRUCache(int capacity) : cap(capacity) {}
    int get(int key) {
        if (!data.count(key)) return -1;
        put(key, data[key].first);
        return data[key].first;
    }
    void put(int key, int value) {
        if (data.count(key)) byTime.erase(data[key].second);
        data[key] = {value, ++now};
        byTime[now] = key;
        if ((int)data.size() > cap) {
            data.erase(byTime.begin()->second);
            byTime.erase(byTime.begin());
        }
    }
};
