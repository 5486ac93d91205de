title: "Tries: share the beginnings of words"
summary: Store words as a tree of letters, and answer questions about prefixes.
minutes: 5
text: |
  A set can say whether it holds a word. It cannot quickly say whether any word *starts* with "ca". A **trie** can. It is a tree with a letter on each edge, so each node stands for a prefix, and words that begin alike share a path.

  ## When to think of it

  - The statement speaks of **prefixes**, or of completing a word.
  - You look for **many words at once**, and want to stop as soon as none can match.
  - You build a word a letter at a time, and ask about it after each.

  ## The template

  A node holds its children, by letter, and whatever you need to know of its prefix. Here that is how many words start with it. This finds the shortest abbreviation of each word that no other word starts with, or else the whole word.

  ```python
  class Node:
      def __init__(self):
          self.children = {}
          self.count = 0

  def abbreviations(words):
      root = Node()
      for word in words:
          node = root
          for letter in word:
              if letter not in node.children:
                  node.children[letter] = Node()
              node = node.children[letter]
              node.count += 1
      return [shorten(root, word) for word in words]

  def shorten(node, word):
      for length, letter in enumerate(word, 1):
          node = node.children[letter]
          if node.count == 1:
              return word[:length]
      return word
  ```

  Adding or following a word of $L$ letters takes $O(L)$ time, however many words there are. There is at most one node for each letter stored, and the root.

  ## An example

  Store "card", "cat", "cow" and "dog". Then follow each until the count is 1.

  | Word | Counts on the way | Result |
  | :-- | :-- | :-- |
  | card | c 3, ca 2, car 1 | car |
  | cat | c 3, ca 2, cat 1 | cat |
  | cow | c 3, co 1 | co |
  | dog | d 1 | d |

  The 13 letters need only 10 nodes below the root.

  ## The usual mistakes

  - **One dictionary for all nodes.** Make `children` in `__init__`, and not in the class's body or as a default argument.
  - **Adding nodes while you only look.** A missing child means that no word starts so. Stop there.
  - **Going back to the root for each longer prefix.** Keep the node, and take one step.

  ::: question whole-word
  You add "car" and "card" to a trie. How can it tell that "car" is one of its words, and "ca" is not?

  - [ ] The path for "car" exists
    So does the path for "ca". A path shows only that some word starts so.
  - [x] The node for "car" was marked as the end of a word
    Being a word is a fact of its own. Set a flag on the last node as you add each word.
  - [ ] The node for "car" has no children
    It has one, for the "d" of "card". A word can end in the middle of another.
  :::
