sample/1:
  description: The lamp is red from time 10 and blue from time 20. At time 5 it had no value yet.
  input: |
    TimeMap()
    set("lamp", "red", 10)
    set("lamp", "blue", 20)
    get("lamp", 15)
    get("lamp", 20)
    get("lamp", 5)
  answer: [null, null, null, "red", "blue", ""]

sample/2:
  description: Each key has its own history, and a `get` knows only of the calls before it.
  input: |
    TimeMap()
    set("fan", "on", 3)
    get("door", 9)
    set("door", "shut", 6)
    get("door", 9)
    get("fan", 9)
  answer: [null, null, "", null, "shut", "on"]

secret/empty:
  description: Nothing has been stored.
  hint: What does `get` return for a key that was never set?
  input: |
    TimeMap()
    get("a", 1)
  answer: [null, ""]

secret/around-one-value:
  description: The times just before, at and just after the only `set`.
  hint: A value counts from its own timestamp on, and not before.
  input: |
    TimeMap()
    set("a", "x", 5)
    get("a", 4)
    get("a", 5)
    get("a", 6)
  answer: [null, null, "", "x", "x"]

secret/nearest-is-later:
  description: The nearest timestamp comes after the time that is asked about.
  hint: A value that was set later does not count, however near it is.
  input: |
    TimeMap()
    set("a", "old", 1)
    set("a", "new", 100)
    get("a", 99)
  answer: [null, null, null, "old"]

secret/back-in-time:
  description: Each `get` asks about an earlier time than the last.
  hint: Only the timestamps of `set` rise. An old value may still be asked for.
  input: |
    TimeMap()
    set("a", "x", 2)
    set("a", "y", 4)
    set("a", "z", 6)
    get("a", 7)
    get("a", 5)
    get("a", 3)
    get("a", 1)
  answer: [null, null, null, null, "z", "y", "x", ""]

secret/value-returns:
  description: A key goes back to a value that it had before.
  hint: The same value may be set at several times, and each of them counts.
  input: |
    TimeMap()
    set("a", "on", 1)
    set("a", "off", 3)
    set("a", "on", 5)
    get("a", 2)
    get("a", 4)
    get("a", 5)
  answer: [null, null, null, null, "on", "off", "on"]

secret/keys-run-into-times:
  description: A key and a timestamp, joined, read the same as another pair.
  hint: Keys may end in digits. Are different keys always kept apart?
  input: |
    TimeMap()
    set("a1", "x", 2)
    set("a", "y", 12)
    get("a1", 2)
    get("a", 11)
    get("a1", 12)
  answer: [null, null, null, "x", "", "x"]

secret/times-as-numbers:
  description: Timestamps with different numbers of digits, and values of digits or late letters.
  hint: Compare timestamps as numbers, and let no value affect the order.
  input: |
    TimeMap()
    set("0", "zzzz", 9)
    set("0", "0", 10)
    set("0", "007", 100)
    get("0", 9)
    get("0", 99)
    get("0", 100)
  answer: [null, null, null, null, "zzzz", "0", "007"]

secret/built-in-name:
  description: A key that every JavaScript object has already.
  hint: Can a key that was never set seem to be in your map?
  input: |
    TimeMap()
    get("constructor", 1)
    set("constructor", "x", 2)
    get("constructor", 2)
  answer: [null, "", null, "x"]

secret/longest-texts:
  description: The longest keys and values, at the latest time.
  hint: Two keys may differ only in their last character.
  make: |
    calls_of([["k" * 99 + "a", "v" * 100, LATEST - 1], ["k" * 99 + "b", "9" * 100, LATEST],
              ["k" * 99 + "a", LATEST], ["k" * 99 + "b", LATEST - 1], ["k" * 99 + "b", LATEST]])

secret/long-silence:
  description: Many questions about times that are millions after the last change.
  hint: Stepping back one unit of time after another can take ten million steps.
  make: calls_of([["a", "x", 1], ["a", "y", LATEST], *(["a", LATEST - n] for n in range(1000))])

secret/many-keys:
  description: Hundreds of keys, with a few values each.
  hint: Setting one key must not change what another holds.
  make: |
    calls_of([*([f"k{n % 300}", text(rng, 3), n] for n in range(1, 1001)),
              *([f"k{n}", rng.randint(1, 1000)] for n in range(310))])

secret/long-history:
  description: The most calls, all for one key, asking about times all through its history.
  hint: A key may have 15,000 values. Does each `get` read, sort or copy them all?
  make: history(rng, MOST_CALLS, "a", 99_999, is_mixed=False)

secret/hardened/001:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    TimeMap()
    get("aa", 2)
  answer: [null,""]

secret/hardened/002:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    TimeMap()
    set("a", "on", 1)
    set("a", "off", 3)
    get("a", 1)
  answer: [null,null,null,"on"]

secret/hardened/003:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    TimeMap()
    set("c", "jv", 9)
    set("c", "zg", 11)
    set("a", "un", 17)
    get("b", 9)
    get("c", 7)
    get("a", 3)
    get("a", 16)
  answer: [null,null,null,null,"","","",""]

secret/hardened/004:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    TimeMap()
    set("a", "on", 1)
    set("a", "offof", 3)
    get("a", 3)
    set("a", "on", 5)
    get("a", 2)
    get("a", 4)
    get("a", 5)
    get("a", 5)
    get("a", 5)
    get("a", 5)
    get("a", 5)
    get("a", 5)
    get("a", 5)
    get("a", 5)
    get("a", 5)
    get("a", 5)
    get("a", 5)
  answer: [null,null,null,"offof",null,"on","offof","on","on","on","on","on","on","on","on","on","on","on"]

secret/hardened/005:
  description: Adds variety in size, in answer and in the mutants killed.
  input: |
    TimeMap()
    set("kkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkka", "vvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvv", 9999999)
    get("kkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkka", 10000000)
  answer: [null,null,"vvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvv"]
