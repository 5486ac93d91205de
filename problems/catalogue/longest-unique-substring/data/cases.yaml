sample/1:
  description: The longest is "signme". One more character on either side would be a repeat.
  input: s = "assignment"
  answer: 6

sample/2:
  description: The longest is "o On". The space counts, and "o" is not "O".
  input: s = "oo Onn"
  answer: 4

secret/empty:
  description: The smallest input.
  hint: The text may have no characters.
  input: s = ""
  answer: 0

secret/one-character:
  description: A text of one character.
  hint: One character cannot repeat itself.
  input: s = "q"
  answer: 1

secret/only-spaces:
  description: One character throughout, which is a space.
  hint: A space is a character like any other.
  input: s = "   "
  answer: 1

secret/no-repeats:
  description: The whole text is the answer.
  hint: Do you measure a substring that no repeat brings to an end?
  input: s = "jumble"
  answer: 6

secret/best-at-the-end:
  description: The longest substring ends with the text.
  hint: Do you measure the last substring too?
  input: s = "mmmango"
  answer: 5

secret/overlapping:
  description: The longest substring starts inside the one before it.
  hint: After a repeat, some of the characters before it may still be of use.
  input: s = "xyzxw"
  answer: 4

secret/stale-repeat:
  description: A character comes again after its first copy has been left behind.
  hint: Can the start of your substring ever move backwards?
  input: s = "noonx"
  answer: 3

secret/repeat-in-the-middle:
  description: Several characters must go before the repeat is gone.
  hint: Dropping one character may not remove the repeat.
  input: s = "wxyzzab"
  answer: 4

secret/both-cases:
  description: The same letters, as capitals and small.
  hint: A capital differs from its small letter.
  input: s = "aAbBzZa"
  answer: 6

secret/every-character:
  description: All 95 characters, twice over.
  hint: There are more characters than letters, and more than a 64-bit mask can hold.
  make: (PRINTABLE * 2,)
  answer: 95

secret/long-cycle:
  description: The longest text, with its one longest substring at the very end.
  hint: There are over a billion substrings. Most of them need never be looked at.
  make: (("abcdefghijklmnopqrstuvwxyz" * 2000)[:LONGEST - 1] + "~",)
  answer: 27

secret/long-run:
  description: The longest text, all of one character.
  hint: Once a substring has a repeat, so has every longer one from the same start.
  make: ("k" * LONGEST,)
  answer: 1

secret/hardened/001:
  description: Adds variety in size, in answer and in the mutants killed.
  input: s = "N"
  answer: 1

secret/hardened/002:
  description: Adds variety in size, in answer and in the mutants killed.
  input: s = "bacfgehdbfcfge"
  answer: 8

secret/hardened/003:
  description: Adds variety in size, in answer and in the mutants killed.
  input: s = "```````a``A``Aa````"
  answer: 3

secret/hardened/004:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    s = "!\"#$%&'()!\"#$%&'()!\"#$%&'()!\"#$%&'()!\"#$%&'()!\"#$%&'()!"
  answer: 9

secret/hardened/005:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    s = "H]\"#$%&'()*+,-./01234567DEFGHIJKLMNOPQkSTUVWXYZ[\\]^_9r89:;<=>?@ABDEFGHIJKLMNOPQkSTUVWXYZ[\\]^_9rztuvwxyz{|}X"
  answer: 53

secret/hardened/006:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    s = "%&&&'()*+,-./0123456789rr:;<=>?@ABCDEFGHIJKLMNOPQRSTUVWXYZ[\\]^_`abcdefghijklmnopqrstuvwZyz{|}~ !\"#$%&'()*+,-./01234567a9:aaa>?@ABCDEFGHIJKLMNOPQRSTUVWXYZ[\\]^N`abcdefghijklmnopqrstuvwxyz{|}~{"
  answer: 62

secret/hardened/007:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    s = "~~~}}}}||||{{{{{{zzzzyyyyxxxxwwwwvvvvuuuuttttssssrrrrrrrrqqqqppppoooonnnnmmmmllllkkkkjjjjiiiihhhhggggffffeeeeddddccccbbbbaaaLaaaaaaaa````__^^^^]]]]\\\\\\\\[[[[ZZZZYYYYXXXXWWWWVVVVUUUUTTTTSSSSRRRRQQQQPPPPOONNNNNNNNMMMMLLLLKKKKJJJJIIIIHHHHGGGGFFFFEEEEDDDDCCCCBBBBAAAA@@@@????>>>>==<<;;::::99998877776666555544443333222211110000////....----,,,,++++****))))((((''''&&&&&&&&%%%%$$##\"\"!!  "
  answer: 2
