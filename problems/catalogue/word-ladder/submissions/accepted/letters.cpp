#include <queue>
#include <string>
#include <unordered_set>
#include <utility>
#include <vector>

class Solution {
public:
    int fewestChanges(std::string begin, std::string end, std::vector<std::string>& words) {
        // Taking a word out of the set marks it as visited.
        std::unordered_set<std::string> unvisited(words.begin(), words.end());
        unvisited.erase(begin);
        std::queue<std::pair<std::string, int>> queue;
        queue.emplace(begin, 0);
        while (!queue.empty()) {
            const auto [word, changes] = queue.front();
            queue.pop();
            if (word == end) {
                return changes;
            }
            for (std::size_t place = 0; place < word.size(); ++place) {
                std::string changed = word;
                for (char letter = 'a'; letter <= 'z'; ++letter) {
                    changed[place] = letter;
                    if (unvisited.erase(changed)) {
                        queue.emplace(changed, changes + 1);
                    }
                }
            }
        }
        return -1;
    }
};
