// Compares each word that it visits with every word that it has not.
#include <queue>
#include <string>
#include <utility>
#include <vector>

class Solution {
public:
    int fewestChanges(std::string begin, std::string end, std::vector<std::string>& words) {
        std::vector<bool> seen(words.size());
        std::queue<std::pair<std::string, int>> queue;
        queue.emplace(begin, 0);
        while (!queue.empty()) {
            const auto [word, changes] = queue.front();
            queue.pop();
            if (word == end) {
                return changes;
            }
            for (std::size_t index = 0; index < words.size(); ++index) {
                if (!seen[index] && areNeighbours(word, words[index])) {
                    seen[index] = true;
                    queue.emplace(words[index], changes + 1);
                }
            }
        }
        return -1;
    }

private:
    static bool areNeighbours(const std::string& one, const std::string& other) {
        int differences = 0;
        for (std::size_t place = 0; place < one.size() && differences < 2; ++place) {
            differences += one[place] != other[place];
        }
        return differences == 1;
    }
};
