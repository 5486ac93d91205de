#include <queue>
#include <string>
#include <unordered_map>
#include <vector>

class Solution {
public:
    int fewestChanges(std::string begin, std::string end, std::vector<std::string>& words) {
        // Two words are one change apart exactly when they share a pattern, such as "c*ld".
        std::unordered_map<std::string, std::vector<std::string>> buckets;
        for (const std::string& word : words) {
            for (std::size_t place = 0; place < word.size(); ++place) {
                buckets[pattern(word, place)].push_back(word);
            }
        }

        std::unordered_map<std::string, int> changes{{begin, 0}};
        std::queue<std::string> queue;
        queue.push(begin);
        while (!queue.empty()) {
            const std::string word = queue.front();
            queue.pop();
            const int count = changes[word];
            if (word == end) {
                return count;
            }
            for (std::size_t place = 0; place < word.size(); ++place) {
                auto& bucket = buckets[pattern(word, place)];
                for (const std::string& neighbour : bucket) {
                    if (!changes.contains(neighbour)) {
                        changes[neighbour] = count + 1;
                        queue.push(neighbour);
                    }
                }
                // One visit reaches every word in a bucket, so it is not needed again.
                bucket.clear();
            }
        }
        return -1;
    }

private:
    static std::string pattern(std::string word, std::size_t place) {
        word[place] = '*';
        return word;
    }
};
