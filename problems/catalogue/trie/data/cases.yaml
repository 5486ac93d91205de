sample/1:
  description: At first "plan" only begins a word. Later it is a word too.
  input: |
    Trie()
    insert("planet")
    startsWith("plan")
    search("plan")
    startsWith("plant")
    insert("plan")
    search("plan")
    search("planet")
  answer: [null, null, true, false, false, null, true, true]

sample/2:
  description: A word begins with itself, but not with its own ending.
  input: |
    Trie()
    insert("fox")
    startsWith("fox")
    startsWith("ox")
    search("foxes")
  answer: [null, null, true, false, false]

secret/empty:
  description: Nothing has been added.
  hint: What do the two questions return before any `insert`? Asking must not add anything.
  input: |
    Trie()
    search("a")
    startsWith("a")
    startsWith("a")
  answer: [null, false, false, false]

secret/one-letter:
  description: The shortest words, at both ends of the alphabet.
  hint: Is a word's end marked on the node after its last letter?
  input: |
    Trie()
    insert("a")
    insert("z")
    search("a")
    search("z")
    startsWith("z")
    search("m")
  answer: [null, null, null, true, true, true, false]

secret/short-word-first:
  description: A word is added, and then a longer one that begins with it.
  hint: A word is still a word after a longer one has passed through its end.
  input: |
    Trie()
    insert("to")
    insert("tower")
    search("to")
    search("tow")
    search("tower")
  answer: [null, null, null, true, false, true]

secret/long-word-first:
  description: A word is added that needs no new node.
  hint: An `insert` may find all its letters there already. What must it still do?
  input: |
    Trie()
    insert("tower")
    insert("to")
    search("to")
    search("tower")
  answer: [null, null, null, true, true]

secret/shared-beginning:
  description: Two words part after a shared beginning.
  hint: Does adding a word leave the earlier ones in place?
  input: |
    Trie()
    insert("bead")
    insert("belt")
    search("bead")
    search("belt")
    search("beat")
    startsWith("bea")
  answer: [null, null, null, true, true, false, true]

secret/added-twice:
  description: The same word is added twice, and asked for twice.
  hint: Neither a second `insert` nor a question should change anything.
  input: |
    Trie()
    insert("echo")
    insert("echo")
    search("echo")
    search("echo")
  answer: [null, null, null, true, true]

secret/runs-off-the-end:
  description: The texts asked for are longer than the only word.
  hint: What happens when the next letter has no node?
  input: |
    Trie()
    insert("aa")
    search("aaa")
    startsWith("aaaa")
    search("a")
  answer: [null, null, false, false, false]

secret/names-of-things:
  description: Words that are also the names of fields and keys.
  hint: Can a word be mistaken for your end mark, or for a property that every object has?
  input: |
    Trie()
    search("constructor")
    startsWith("constructor")
    insert("end")
    startsWith("end")
    search("e")
    insert("constructor")
    search("constructor")
  answer: [null, false, false, null, true, false, null, true]

secret/longest-words:
  description: Words of the greatest length, which differ from the questions only at the end.
  hint: A word may have 2,000 letters, and the last of them counts too.
  make: longest_words(rng, 14)

secret/many-missing-prefixes:
  description: The most calls, with many words and many prefixes that none of them has.
  hint: There can be thousands of words. Can you rule out a prefix without looking at each?
  make: unrelated(rng, MOST_CALLS)

secret/hardened/001:
  description: The input with the least size that was found.
  input: |
    Trie()
    search("a")
  answer: [null,false]

secret/hardened/002:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    Trie()
    insert("xzy")
    startsWith("xz")
  answer: [null,null,true]

secret/hardened/003:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    Trie()
    search("constructor")
    startsWith("constructor")
  answer: [null,false,false]

secret/hardened/004:
  description: The input with the longest word that was found.
  input: |
    Trie()
    insert("yyz")
    insert("zyzyzyzyzyzyzyzyzyzyzyzy")
    search("yyz")
    insert("yyz")
    insert("yyz")
    insert("y")
    insert("yyzz")
    startsWith("yyz")
    search("yyzz")
    insert("yyz")
    startsWith("yyz")
  answer: [null,null,null,true,null,null,null,null,true,true,null,true]
