sample/1:
  description: Replace c with g, replace t with p, and insert s at the end.
  input: word1 = "crate", word2 = "grapes"
  answer: 3

sample/2:
  description: Delete the s at the front, and insert one at the end.
  input: word1 = "stone", word2 = "tones"
  answer: 2

sample/3:
  description: A word may be empty. Here every letter must be inserted.
  input: word1 = "", word2 = "ink"
  answer: 3

secret/both-empty:
  description: The smallest input.
  hint: Both words may have no letters.
  input: word1 = "", word2 = ""
  answer: 0

secret/second-empty:
  description: Every letter must be deleted.
  hint: What does it cost to turn a word into nothing?
  input: word1 = "quiz", word2 = ""
  answer: 4

secret/equal:
  description: The words are the same.
  hint: A letter that is already right costs nothing.
  input: word1 = "level", word2 = "level"
  answer: 0

secret/one-replacement:
  description: Two different words of one letter.
  hint: Replacing a letter is one edit.
  input: word1 = "a", word2 = "z"
  answer: 1

secret/swapped-letters:
  description: Two neighbours have changed places.
  hint: Swapping two letters is not one of the edits.
  input: word1 = "form", word2 = "from"
  answer: 2

secret/repeated-letter:
  description: One letter, in different numbers.
  hint: A letter of one word can be matched with only one letter of the other.
  input: word1 = "oooo", word2 = "o"
  answer: 3

secret/insert-inside:
  description: Letters are missing at the front and in the middle.
  hint: An insertion moves all the later letters along.
  input: word1 = "pin", word2 = "spain"
  answer: 2

secret/match-not-worth-keeping:
  description: The shared letters are at opposite ends, so it is cheaper to replace everything.
  hint: Lining up the letters that the words share can cost more than it saves.
  input: word1 = "abcde", word2 = "xyzab"
  answer: 5

secret/longest-to-empty:
  description: The longest word against an empty one.
  hint: The answer can be as large as 500.
  make: (random_word(rng, LONGEST), "")
  answer: 500

secret/nothing-shared:
  description: The longest words, with no letter in common.
  hint: How often does your code work out the answer for the same two parts of the words?
  make: ("a" * LONGEST, "z" * LONGEST)
  answer: 500

secret/two-letters:
  description: The longest words, which can be lined up in very many ways.
  hint: The edit that looks best at one letter may not be best for the rest.
  make: (random_word(rng, LONGEST, "ab"), random_word(rng, LONGEST, "ab"))

secret/hardened/001:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    word1 = ""
    word2 = "z"
  answer: 1

secret/hardened/002:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    word1 = "x"
    word2 = "x"
  answer: 0

secret/hardened/003:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    word1 = "k"
    word2 = "uu"
  answer: 2

secret/hardened/004:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    word1 = "vv"
    word2 = "yy"
  answer: 2

secret/hardened/005:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    word1 = "xxx"
    word2 = "qqq"
  answer: 3
