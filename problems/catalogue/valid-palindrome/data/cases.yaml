sample/1:
  description: What counts is "toppot", which reads the same from either end.
  input: s = "Top... pot!"
  answer: true

sample/2:
  description: Digits count too. What counts is "1level2", whose ends differ.
  input: s = "1 level, 2"
  answer: false

secret/one-letter:
  description: The shortest phrase.
  hint: The middle character has nothing to differ from.
  input: s = "Z"
  answer: true

secret/nothing-counts:
  description: No letters or digits at all.
  hint: While you skip characters, what stops you at the end of the phrase?
  input: s = "?! ,."
  answer: true

secret/middle-pair-differs:
  description: Only the innermost pair differs.
  hint: Is the innermost pair compared too?
  input: s = "ab, xy, ba"
  answer: false

secret/lopsided:
  description: Many ignored characters lie together, all on one side.
  hint: There may be several characters in a row to skip, and more on one side than the other.
  input: s = "-- (( nOon"
  answer: true

secret/underscore:
  description: An underscore has no partner.
  hint: Does your test for a letter or digit let anything else through?
  input: s = "a_ba"
  answer: true

secret/digit-against-letter:
  description: A digit and a capital whose codes differ by 32, as a letter's two cases do.
  hint: Only letters have cases. Two codes that are 32 apart need not be the same letter.
  input: s = "5xU"
  answer: false

secret/digits-differ:
  description: The first and last digit, against each other.
  hint: Every digit counts, and matches only itself.
  input: s = "0a9"
  answer: false

secret/first-of-each-range:
  description: The first digit against the first letter.
  hint: Check where each range of characters that you keep begins.
  input: s = "0 a"
  answer: false

secret/last-of-each-range:
  description: The last letter against the last digit.
  hint: Check where each range of characters that you keep ends.
  input: s = "z-9"
  answer: false

secret/underscores-at-one-end:
  description: The phrase ends in underscores.
  hint: Only letters and digits count, whatever a regular expression calls a word.
  input: s = "7 Eve 7__"
  answer: true

secret/every-character:
  description: Every printable character, followed by the letters and digits reversed and recased.
  hint: Some punctuation lies between the capitals and the small letters. It is ignored too.
  make: (IGNORED + KEPT + KEPT[::-1].swapcase(),)
  answer: true

secret/longest:
  description: The longest palindrome, with nothing to ignore.
  hint: Copying the rest of the phrase at every step is too slow.
  make: ("aB" * 50_000 + "bA" * 50_000,)
  answer: true

secret/longest-near-miss:
  description: The longest phrase, in which only the middle pair differs.
  hint: The only difference can be in the very middle.
  make: ("k" * 99_999 + "12" + "k" * 99_999,)
  answer: false

secret/longest-ignored:
  description: The longest phrase, of which only two characters count.
  hint: Skip characters without rebuilding the phrase for each.
  make: ("." * (LONGEST - 2) + "xX",)
  answer: true

secret/hardened/001:
  description: Adds variety in size, in answer and in the mutants killed.
  input: s = "."
  answer: true

secret/hardened/002:
  description: Adds variety in size, in answer and in the mutants killed.
  input: s = "qaaaaaaQAAAA111111..,,,   "
  answer: false

secret/hardened/003:
  description: Adds variety in size, in answer and in the mutants killed.
  input: s = " aaaAaaQAAAA111111..,,, q220`2```00`2!Z!022`Z`0"
  answer: false

secret/hardened/004:
  description: The input with the most runs of line 8 of the reference that was found.
  input: s = "q...aa...AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA....1.....,, q.a..aa.A.A...1.1....,,  ..."
  answer: false

secret/hardened/005:
  description: Adds variety in size, in answer and in the mutants killed.
  input: s = "DdQi5srXBhSLMXDN4NQ4Pw2i768nRcuXam0b9pV5kjK6UNCWHeeKCnbhMX6hr7qF4QahRFru0SMTgNXxI0ErwKCYUD1G1pWueNf8B1Ifi3av1Ids3zywVGprzykBx6Ifpizqli2mD42kDXxgEwVC0CX3jbjXzafAXlOiOLC6YGYmVwSGBho2NYXfxEzEB9LEVbM5Fc5dZPu3LSYvjNkqzsnqaEzhuV~t~3~q~Y~N~F~3~u~C~4~C~u~3~f~n~Y~q~3~t~V~h~E~q~S~q~n~V~S~3~P~d~c~5~b~e~9BE~E~f~Y~2~h~g~w~M~g~6~L~i~l~A~A~x~b~3xC0cVWEgXXdk24Dm2ILqzIPfi6XbkyzRPgvWYz3sdi1VA3ifI1b8fneuwp1G1DuyCKwRE0IXxNGtMS0URFRHAq4fq7rH6xmhBnCkEehwcnU6KJk5Vp9B0mAXuCRN867i2WP4qN4nDXMLShbXRS5iqDD"
  answer: false
