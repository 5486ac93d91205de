sample/1:
  description: There is no second "o" for "moon". Both "mad" and "lode" would need a diagonal step.
  input: |
    board = [["m","o","l"],["r","a","d"],["t","n","e"]]
    words = ["mold", "moon", "art", "mad", "lode", "den"]
  answer: ["mold", "art", "den"]

sample/2:
  description: There are two ways to trace "no", but it is listed once. "non" needs both "n" tiles.
  input: |
    board = [["n","o","n"]]
    words = ["no", "non", "ono"]
  answer: ["no", "non"]

secret/one-tile:
  description: The smallest board.
  hint: A word may be complete before you take any step.
  input: board = [["q"]], words = ["q", "qq", "z"]
  answer: ["q"]

secret/nothing-found:
  description: The letters are there, but only diagonally.
  hint: Only four of a tile's neighbours count. The answer may be empty.
  input: board = [["a","b"],["c","d"]], words = ["ad", "cb"]
  answer: []

secret/no-wrapping:
  description: Words that would have to leave the board and come back at the other side.
  hint: In Python, an index of -1 is no error. Do you check all four edges?
  input: |
    board = [["a","b","c"],["d","e","f"],["g","h","i"]]
    words = ["ac", "ca", "ag", "ga", "cd", "ihg", "ifc"]
  answer: ["ihg", "ifc"]

secret/one-column:
  description: A board that is taller than it is wide.
  hint: The numbers of rows and of columns may differ.
  input: board = [["t"],["o"],["p"]], words = ["top", "pot", "opt"]
  answer: ["top", "pot"]

secret/words-within-words:
  description: Each word begins the next.
  hint: When you have found a word, could the same path go on to another?
  input: board = [["b","e"],["r","a"]], words = ["bear", "be", "bea", "b"]
  answer: ["bear", "be", "bea", "b"]

secret/round-in-a-circle:
  description: A word would end on the tile at which it began.
  hint: No tile of the path may be used again, not even the first.
  input: board = [["s","t"],["p","o"]], words = ["stops", "stop", "sts"]
  answer: ["stop"]

secret/tiles-are-shared:
  description: Two words go round the same tiles in opposite directions.
  hint: When you back out of a tile, is it free for other paths again?
  input: board = [["a","b"],["c","d"]], words = ["abdc", "acdb"]
  answer: ["abdc", "acdb"]

secret/wrong-turn-first:
  description: Only one of the ways to begin the word can be finished.
  hint: A tile on a path that failed may be needed later in the path that works.
  input: board = [["x","a","a"],["y","a","a"],["z","b","z"]], words = ["xaaaab", "xaaaay"]
  answer: ["xaaaab", "xaaaay"]

secret/all-tiles-alike:
  description: Nine equal tiles, and runs of that letter of every length.
  hint: A word can be traced in many ways, but is listed once. It cannot outgrow the board.
  make: ([["a"] * 3] * 3, ["a" * length for length in range(1, LONGEST_WORD + 1)])

secret/crossing-paths:
  description: A wide board of six letters, on which hundreds of words cross each other.
  hint: If you cut finished branches off your trie, can a word that is not yet found go with them?
  make: mixed(rng, 7, LONGEST_SIDE, "aeinst", 700, LONGEST_WORD)

secret/many-found:
  description: The largest board, with thousands of words on it.
  hint: Finding one word must not hide another that shares its tiles or its beginning.
  make: mixed(rng, LONGEST_SIDE, LONGEST_SIDE, LETTERS, 8000, LONGEST_WORD)

secret/shared-beginning:
  description: The most words, whose shared beginning can be traced in thousands of ways.
  hint: Words that begin alike repeat the same search. Can one search serve them all?
  make: shared_stem(rng, LONGEST_SIDE, MOST_WORDS, 6)

secret/hardened/001:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    board = [["a"]]
    words = ["tntz"]
  answer: []

secret/hardened/002:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    board = [["p", "d"], ["d", "p"]]
    words = ["ttops", "stop", "sts"]
  answer: []

secret/hardened/003:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    board = [
      ["u", "c", "k", "g"],
      ["z", "m", "e", "a"],
      ["e", "m", "k", "k"],
      ["h", "i", "n", "y"],
      ["o", "j", "a", "w"]
    ]
    words = ["wajohi", "knaji", "wajoh"]
  answer: ["knaji","wajoh","wajohi"]

secret/hardened/004:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    board = [
      ["e", "s", "s", "i", "a"],
      ["a", "i", "a", "a", "s"],
      ["e", "n", "a", "t", "a"],
      ["n", "e", "i", "n", "e"],
      ["t", "a", "i", "s", "n"],
      ["n", "n", "t", "s", "a"]
    ]
    words = ["enas", "tn", "tnn", "nat", "na", "ae", "ena", "ap", "t"]
  answer: ["ae","ena","na","nat","t","tn","enas","tnn"]

secret/hardened/005:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    board = [
      ["e", "e", "e", "e", "e", "e", "e"],
      ["e", "e", "e", "e", "e", "e", "e"],
      ["e", "e", "e", "e", "e", "e", "e"],
      ["e", "e", "e", "e", "e", "e", "e"],
      ["e", "e", "e", "e", "e", "e", "e"],
      ["e", "e", "e", "e", "e", "e", "e"],
      ["e", "e", "e", "e", "e", "e", "e"]
    ]
    words = ["tsem", "eaaf"]
  answer: []

secret/hardened/006:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    board = [
      ["a", "a", "a", "a", "a", "a", "a"],
      ["a", "a", "a", "a", "a", "a", "a"],
      ["a", "a", "a", "a", "a", "a", "a"],
      ["a", "a", "a", "a", "a", "a", "a"],
      ["a", "a", "a", "a", "a", "a", "a"],
      ["a", "a", "b", "c", "d", "e", "f"],
      ["g", "h", "i", "j", "k", "l", "m"]
    ]
    words = ["aafwnh", "aajlbu", "aargcj", "aabfzz", "aakqcc", "aaigep", "aakada", "aamaaa", "aaaaav", "aakbun", "aakpyv", "aadddd", "aawmhc", "aaaaa", "aab"]
  answer: ["aaaaa","aab"]

secret/hardened/007:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    board = [
      ["a", "a", "a", "a", "a", "a", "a"],
      ["a", "a", "a", "a", "a", "a", "a"],
      ["a", "a", "a", "a", "a", "a", "a"],
      ["a", "a", "a", "a", "a", "a", "a"],
      ["a", "a", "a", "a", "a", "a", "a"],
      ["a", "a", "b", "c", "d", "e", "f"],
      ["g", "h", "i", "j", "k", "e", "m"]
    ]
    words = ["aafwnh", "aaxlbu", "aargcj", "aabfzz", "aafqcc", "aaigep", "aafada", "aamaaa", "aaaaav", "aafbun", "aafpyv", "aadddd", "aawmhc", "aaxjoy", "aab"]
  answer: ["aab"]

secret/hardened/008:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    board = [
      ["s", "e", "t", "a", "a", "i", "n", "a"],
      ["a", "i", "e", "i", "e", "e", "a", "t"],
      ["s", "t", "a", "a", "s", "a", "a", "a"],
      ["a", "a", "a", "n", "e", "i", "a", "t"],
      ["e", "t", "t", "s", "e", "t", "n", "a"],
      ["a", "i", "e", "i", "e", "e", "a", "t"],
      ["i", "a", "i", "s", "i", "n", "i", "t"],
      ["t", "i", "i", "a", "a", "e", "e", "t"],
      ["t", "n", "i", "n", "n", "a", "i", "n"],
      ["i", "a", "t", "n", "e", "n", "e", "a"]
    ]
    words = ["aane", "ttni", "ea", "ae", "aee", "eaeien", "ttn", "as", "st", "iian", "anw", "iiai", "eai", "ani", "aana", "etaiy", "eaeiene", "iane", "senaaii", "ian", "etaia", "av", "eeane", "senaai", "s", "eiai", "eefnen", "eiaz", "a"]
  answer: ["s","etaia","a","ae","aee","ani","as","ea","ian","iane","eai","st","aana","aane","eiai","iian","ttn","ttni","iiai","eeane"]
