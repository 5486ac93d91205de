class Trie {
    unordered_set<string> words;

public:
    Trie() {}

    void insert(string word) {
        words.insert(word);
    }

    bool search(string word) {
        return words.count(word) > 0;
    }

    bool startsWith(string prefix) {
        for (const string& word : words) {
            if (word.substr(0, prefix.size()) == prefix) {
                return true;
            }
        }
        return false;
    }
};
