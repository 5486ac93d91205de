class TimeMap {
    struct Entry {
        int time;
        string value;
    };

    unordered_map<string, vector<Entry>> histories;

public:
    void set(string key, string value, int timestamp) {
        histories[key].push_back({timestamp, std::move(value)});
    }

    string get(string key, int timestamp) {
        auto found = histories.find(key);
        if (found == histories.end()) return "";
        const vector<Entry>& history = found->second;  // A copy would take linear time.
        auto tooLate = ranges::upper_bound(history, timestamp, {}, &Entry::time);
        return tooLate == history.begin() ? "" : prev(tooLate)->value;
    }
};
