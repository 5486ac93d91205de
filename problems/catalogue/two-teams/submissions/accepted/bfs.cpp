#include <queue>
#include <vector>

class Solution {
public:
    bool canSplit(int n, std::vector<std::vector<int>>& rivals) {
        std::vector<std::vector<int>> rivalsOf(n);
        for (const auto& pair : rivals) {
            rivalsOf[pair[0]].push_back(pair[1]);
            rivalsOf[pair[1]].push_back(pair[0]);
        }

        constexpr int noTeam = -1;
        std::vector<int> team(n, noTeam);
        std::queue<int> queue;
        for (int first = 0; first < n; ++first) {
            if (team[first] != noTeam) {
                continue;
            }
            // Nobody placed so far is linked to this player, so either team will do.
            team[first] = 0;
            queue.push(first);
            while (!queue.empty()) {
                const int player = queue.front();
                queue.pop();
                for (const int rival : rivalsOf[player]) {
                    if (team[rival] == noTeam) {
                        team[rival] = 1 - team[player];
                        queue.push(rival);
                    } else if (team[rival] == team[player]) {
                        return false;
                    }
                }
            }
        }
        return true;
    }
};
