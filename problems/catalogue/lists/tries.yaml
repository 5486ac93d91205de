title: Tries
summary: Store words letter by letter, so that all with the same beginning share the work.
is_pattern: true
builds_on: [backtracking]
position: 130
text: |
  lesson: tries
  trie
  word-search-many
