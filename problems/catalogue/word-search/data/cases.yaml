sample/1:
  description: From the top left, go right, down, left, down and right.
  input: board = [["s", "t", "o"], ["e", "r", "n"], ["a", "m", "e"]], word = "stream"
  answer: true

sample/2:
  description: The only "t" would be needed twice.
  input: board = [["s", "t", "o"], ["e", "r", "n"], ["a", "m", "e"]], word = "tot"
  answer: false

sample/3:
  description: The "c" and the "a" touch only at a corner.
  input: board = [["c", "o", "w"], ["p", "a", "t"]], word = "cat"
  answer: false

secret/one-cell:
  description: The smallest board, which holds the word.
  hint: A word is complete at its last letter, even if no further step is possible.
  input: board = [["Q"]], word = "Q"
  answer: true

secret/other-case:
  description: The letters match only if their case is ignored.
  hint: Capital and lower-case letters differ.
  input: board = [["z", "A"]], word = "Za"
  answer: false

secret/second-start:
  description: The first cell with the first letter leads nowhere, and is needed later.
  hint: One failed start settles nothing, and must leave no marks behind.
  make: (drawn("baa"), "aab")
  answer: true

secret/round-the-side:
  description: The word could be traced only by wrapping round from the left edge.
  hint: The edges do not join. What does an index of -1 do in your language?
  make: (drawn("acb"), "abc")
  answer: false

secret/round-the-top:
  description: The word could be traced only by wrapping round from the top edge.
  hint: The edges do not join. What does an index of -1 do in your language?
  make: (drawn("a c b"), "abc")
  answer: false

secret/back-to-the-start:
  description: The word goes round a square and needs its first cell again.
  hint: No cell of the path may be used again, however long ago you left it.
  make: (drawn("abx dca"), "abcda")
  answer: false

secret/wrong-turn-right:
  description: Going right first is a dead end, through cells that the right path needs.
  hint: When you back out of a cell, another path must be free to use it.
  make: (drawn("sae aax"), "saaae")
  answer: true

secret/wrong-turn-down:
  description: Going down first is a dead end, through cells that the right path needs.
  hint: When you back out of a cell, another path must be free to use it.
  make: (drawn("sa aa ex"), "saaae")
  answer: true

secret/fills-the-board:
  description: The longest word, which needs every cell.
  hint: Two paths may reach a cell at the same letter, and yet have different cells left.
  make: (drawn("saaaa aeaaa aaaaa"), "s" + "a" * 13 + "e")
  answer: true

secret/longer-than-the-board:
  description: The word has one letter more than the board has cells.
  hint: Each letter of the word needs a cell of its own.
  make: (drawn("aaa aaa"), "a" * 7)
  answer: false

secret/spiral:
  description: The largest board and the longest word, which turns in all four directions.
  hint: A path may go up and left, as well as down and right.
  make: (drawn("ZZZZZZ ZZZZZZ ZZghij ZZfopk ZZenml ZZdcba"), "abcdefghijklmno")
  answer: true

secret/wrong-last-letter:
  description: On the largest board, the longest word fails only at its last letter.
  hint: Leave a path at its first wrong letter. There are too many paths to finish them all.
  make: (drawn("oZZZZZ ZZZZZZ ZZghij ZZfZZk ZZenml ZZdcba"), "abcdefghijklmno")
  answer: false

secret/many-false-starts:
  description: Thousands of paths match all but the end of the word.
  hint: Keep each step cheap. Mark a cell and unmark it, and do not copy the board.
  make: (drawn("baaaaa aaaaaa aaaaaa aaaaaa aaaaaa aaaaab"), "a" * 7 + "bb")
  answer: false

secret/hardened/001:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    board = [["s", "S"]]
    word = "a"
  answer: false

secret/hardened/002:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    board = [
      ["Q", "o", "J"],
      ["k", "o", "s"],
      ["x", "c", "d"],
      ["v", "L", "i"]
    ]
    word = "iLcxv"
  answer: true

secret/hardened/003:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    board = [
      ["a", "b", "b", "a", "b"],
      ["a", "a", "a", "b", "a"],
      ["a", "a", "a", "b", "a"],
      ["a", "a", "b", "b", "b"]
    ]
    word = "abbababab"
  answer: false

secret/hardened/004:
  description: The input with the most work for the reference that was found.
  input: |
    board = [
      ["a", "a", "a", "a", "a", "A"],
      ["A", "A", "a", "H", "A", "a"],
      ["a", "A", "a", "a", "a", "A"],
      ["A", "a", "A", "A", "A", "A"],
      ["A", "A", "A", "A", "a", "a"],
      ["a", "A", "A", "a", "A", "a"]
    ]
    word = "aaAAaAaAAaAaaaa"
  answer: false
