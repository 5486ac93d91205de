class Solution {
public:
    int fewestChanges(string begin, string end, vector<string>& words) {
        map<string, vector<string>> pat;
        for (auto& w : words)
            for (size_t i = 0; i < w.size(); i++) { string p = w; p[i] = '*'; pat[p].push_back(w); }
        set<string> seen{begin};
        queue<pair<string, int>> q;
        q.push({begin, 0});
        while (!q.empty()) {
            auto [w, d] = q.front();
            q.pop();
            if (w == end) return d;
            for (size_t i = 0; i < w.size(); i++) {
                string p = w;
                p[i] = '*';
                for (auto& x : pat[p]) if (seen.insert(x).second) q.push({x, d + 1});
            }
        }
        return -1;
    }
};
