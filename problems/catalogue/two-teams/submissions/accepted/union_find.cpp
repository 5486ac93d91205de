#include <numeric>
#include <vector>

class Solution {
public:
    bool canSplit(int n, std::vector<std::vector<int>>& rivals) {
        // Item p stands for "p's team", and item p + n for "the team that p is not on".
        std::vector<int> parent(2 * n);
        std::iota(parent.begin(), parent.end(), 0);

        const auto find = [&](int item) {
            while (parent[item] != item) {
                parent[item] = parent[parent[item]];
                item = parent[item];
            }
            return item;
        };

        for (const auto& pair : rivals) {
            const int a = pair[0];
            const int b = pair[1];
            if (find(a) == find(b)) {
                return false;
            }
            parent[find(a)] = find(b + n);
            parent[find(b)] = find(a + n);
        }
        return true;
    }
};
