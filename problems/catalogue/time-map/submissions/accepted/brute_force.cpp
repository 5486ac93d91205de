class TimeMap {
    unordered_map<string, vector<pair<int, string>>> histories;

public:
    void set(string key, string value, int timestamp) {
        histories[key].emplace_back(timestamp, value);
    }

    string get(string key, int timestamp) {
        for (const auto& [time, value] : views::reverse(histories[key])) {
            if (time <= timestamp) return value;
        }
        return "";
    }
};
