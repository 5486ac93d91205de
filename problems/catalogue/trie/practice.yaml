slug: trie
difficulty: medium
topics: [Trie, Design, String, Hash table]
link: {title: LeetCode 208, url: "https://leetcode.com/problems/implement-trie-prefix-tree/"}
also_called: [Implement Trie (Prefix Tree), Prefix Tree]
signature:
  class: Trie
  constructor: []
  methods:
    - {name: insert, parameters: [{name: word, type: string}], returns: void}
    - {name: search, parameters: [{name: word, type: string}], returns: bool}
    - {name: startsWith, parameters: [{name: prefix, type: string}], returns: bool}
generated: {count: 20, seed: 1}
traps:
  prefix-counts-as-word:
    solutions: [wrong_answer/no_end_mark.py]
    explanation: >-
      Your `search` accepts any beginning of a word. Mark the node at which each word ends, and have
      `search` check that mark.
  only-leaves-are-words:
    solutions: [wrong_answer/leaf_is_word.py]
    explanation: >-
      You lose a word whenever a longer one begins with it, as happens when only a node with no
      children counts as an end. A word can end at any node, so each needs a mark of its own.
  replaces-nodes:
    solutions: [wrong_answer/replaces_nodes.py]
    explanation: >-
      Adding a word makes you forget the others with the same first letter. Make a new child only if
      there is none for that letter yet.
  word-is-not-its-own-prefix:
    solutions: [wrong_answer/needs_a_longer_word.py]
    explanation: >-
      Your `startsWith` wants a word that is longer than the prefix. A word begins with itself, so
      it is enough that all the prefix's letters can be followed.
  tries-every-word:
    solutions: [time_limit_exceeded/brute_force.py, time_limit_exceeded/brute_force.cpp]
    explanation: >-
      A call takes you longer the more words there are, as it does when a prefix is compared with
      each of them. Let words share their beginnings in a tree, and follow one letter at a time.
hints:
  - >-
    A hash set answers `search`, but not `startsWith`. How could words that begin alike share their
    beginning?
  - >-
    Picture a tree with a letter on each edge, so that each node stands for the prefix on the way to
    it. What does it mean if a text's letters lead nowhere?
  - >-
    Give each node a map from letter to child. It needs one more thing, to tell a whole word from a
    mere prefix.
editorial:
  insight: |
    **Give every prefix one node.** Its children are the prefixes that are one letter longer. A text
    begins some word exactly when its letters can be followed from the root. It is a word if the
    node that they lead to is marked.
  pattern: |
    **A trie, or prefix tree.** Reach for one when many strings are asked about by their beginnings,
    or when a search builds a string one letter at a time.
  walkthrough:
    title: Two words with one beginning
    input: Trie(), insert("ink"), search("in"), startsWith("in"), insert("in"), search("in")
    answer: [null, null, false, true, null, true]
    text: |
      Each node is named by its prefix. The marked ones are bold.

      | Call | Nodes below the root | What happens |
      | :-- | :-- | :-- |
      | `insert("ink")` | i, in, **ink** | Three nodes are made |
      | `search("in")` | i, in, **ink** | False, as the node has no mark |
      | `startsWith("in")` | i, in, **ink** | True, as the node is there |
      | `insert("in")` | i, **in**, **ink** | No node is made, but one is marked |
      | `search("in")` | i, **in**, **ink** | True |
  approaches:
    - title: A set of words
      idea: Whole words are found at once, but a missing prefix is compared with every word.
      steps:
        - Keep the words in a hash set, and answer `search` from it.
        - For `startsWith`, try each word in turn.
      time: $O(nk)$ for `startsWith`, with $n$ words and a text of $k$ letters.
      space: $O(s)$, for $s$ letters in all the words.
      solutions: [time_limit_exceeded/brute_force.py, time_limit_exceeded/brute_force.cpp]
    - title: A tree of letters
      idea: >-
        A node holds its children and one mark. The children can be a hash map, or an array of 26,
        which is quicker but mostly empty.
      steps:
        - In `insert`, follow the letters, making each child that is missing. Mark the last node.
        - In `startsWith`, follow the letters. Return false if a child is missing, and else true.
        - In `search`, do the same, but at the end return the node's mark.
      time: $O(k)$ a call, however many words there are.
      space: $O(s)$, as each letter added makes at most one node.
      solutions: [accepted/best.py, accepted/best.java, accepted/best.cpp, accepted/best.js]
  interview:
    - >-
      **Ask about the alphabet.** "For 26 letters an array of children will do. For Unicode I would
      use a map."
    - >-
      **Say why not a set of all prefixes.** A word of $k$ letters would store about $k^2/2$
      letters, where the tree stores $k$.
    - >-
      **Share the walk.** Both questions follow the same letters, and differ only at the last node.
  follow_ups:
    - title: Remove a word
      text: Clear its mark. Then go back up, removing nodes that have no mark and no children.
    - title: Suggest words
      text: Walk to the prefix's node, and list the marked nodes below it by depth-first search.
  practise_next:
    - title: Let a trie steer a search
      problem: word-search-many
      text: A path through a grid can stop as soon as it begins no word.
