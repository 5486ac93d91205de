class Trie:
    def __init__(self):
        self.root = {}

    def insert(self, word: str) -> None:
        node = self.root
        for letter in word:
            node = node.setdefault(letter, {})
        node["end"] = True

    def search(self, word: str) -> bool:
        return "end" in self.follow(word)

    def startsWith(self, prefix: str) -> bool:
        return any(key != "end" for key in self.follow(prefix))

    def follow(self, text):
        node = self.root
        for letter in text:
            node = node.get(letter, {})
        return node
