class Trie {
    struct TrieNode {
        array<unique_ptr<TrieNode>, 26> children;
        bool isWord = false;
    };

    TrieNode root;

    const TrieNode* follow(const string& text) const {
        const TrieNode* node = &root;
        for (char letter : text) {
            node = node->children[letter - 'a'].get();
            if (!node) {
                return nullptr;
            }
        }
        return node;
    }

public:
    Trie() {}

    void insert(string word) {
        TrieNode* node = &root;
        for (char letter : word) {
            auto& child = node->children[letter - 'a'];
            if (!child) {
                child = make_unique<TrieNode>();
            }
            node = child.get();
        }
        node->isWord = true;
    }

    bool search(string word) {
        const TrieNode* node = follow(word);
        return node && node->isWord;
    }

    bool startsWith(string prefix) {
        return follow(prefix) != nullptr;
    }
};
