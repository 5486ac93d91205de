class Trie {
    private static class TrieNode {
        final TrieNode[] children = new TrieNode[26];
        boolean isWord;
    }

    private final TrieNode root = new TrieNode();

    public Trie() {}

    public void insert(String word) {
        TrieNode node = root;
        for (char letter : word.toCharArray()) {
            if (node.children[letter - 'a'] == null) {
                node.children[letter - 'a'] = new TrieNode();
            }
            node = node.children[letter - 'a'];
        }
        node.isWord = true;
    }

    public boolean search(String word) {
        TrieNode node = follow(word);
        return node != null && node.isWord;
    }

    public boolean startsWith(String prefix) {
        return follow(prefix) != null;
    }

    private TrieNode follow(String text) {
        TrieNode node = root;
        for (char letter : text.toCharArray()) {
            node = node.children[letter - 'a'];
            if (node == null) {
                return null;
            }
        }
        return node;
    }
}
