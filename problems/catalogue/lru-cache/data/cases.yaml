sample/1:
  description: Reading key 7 leaves key 4 as the least recently used, so key 9 takes its place.
  input: |
    LRUCache(2)
    put(7, 70)
    put(4, 40)
    get(7)
    put(9, 90)
    get(4)
    get(7)
    get(9)
  answer: [null, null, null, 70, null, -1, 70, 90]

sample/2:
  description: The second `put` replaces a value. The third needs the only place there is.
  input: |
    LRUCache(1)
    get(5)
    put(5, 12)
    put(5, 13)
    get(5)
    put(6, 20)
    get(5)
  answer: [null, -1, null, null, 13, null, -1]

secret/empty:
  description: Nothing has been stored.
  hint: What does `get` return before any `put`?
  input: |
    LRUCache(3)
    get(0)
  answer: [null, -1]

secret/zeros:
  description: The key and the value are both 0.
  hint: Can your code tell a stored 0 from a missing key?
  input: |
    LRUCache(1)
    put(0, 0)
    get(0)
  answer: [null, null, 0]

secret/exactly-full:
  description: As many keys as fit.
  hint: A cache that is just full drops nothing.
  input: |
    LRUCache(2)
    put(1, 10)
    put(2, 20)
    get(1)
    get(2)
  answer: [null, null, null, 10, 20]

secret/update-when-full:
  description: A full cache is given a key that it has.
  hint: Does replacing a value need any room?
  input: |
    LRUCache(2)
    put(1, 10)
    put(2, 20)
    put(2, 21)
    get(1)
    get(2)
  answer: [null, null, null, null, 10, 21]

secret/update-is-a-use:
  description: The oldest key gets a new value, just before one must go.
  hint: Which key is the oldest after a value has been replaced?
  input: |
    LRUCache(2)
    put(1, 10)
    put(2, 20)
    put(1, 11)
    put(3, 30)
    get(2)
    get(1)
  answer: [null, null, null, null, null, -1, 11]

secret/same-value-again:
  description: A key is given the value that it has.
  hint: A `put` that changes no value still uses its key.
  input: |
    LRUCache(2)
    put(1, 10)
    put(2, 20)
    put(1, 10)
    put(3, 30)
    get(1)
  answer: [null, null, null, null, null, 10]

secret/miss-is-no-use:
  description: A missing key is asked for.
  hint: A `get` that misses must not take a place in the cache.
  input: |
    LRUCache(1)
    put(1, 10)
    get(2)
    get(2)
    get(1)
  answer: [null, null, -1, -1, 10]

secret/often-but-long-ago:
  description: The key that was used most is also the oldest.
  hint: Only a key's last use counts, however many came before.
  input: |
    LRUCache(2)
    put(1, 10)
    get(1)
    get(1)
    put(2, 20)
    put(3, 30)
    get(1)
    get(2)
  answer: [null, null, 10, 10, null, null, -1, 20]

secret/from-the-middle:
  description: A key with a neighbour on each side is used.
  hint: When an entry leaves the middle, do both neighbours learn of it?
  input: |
    LRUCache(3)
    put(1, 10)
    put(2, 20)
    put(3, 30)
    get(2)
    get(3)
    put(4, 40)
    put(5, 50)
    get(2)
    get(3)
  answer: [null, null, null, null, 20, 30, null, null, -1, 30]

secret/dropped-and-back:
  description: A key is dropped, and then stored again.
  hint: Does a dropped key leave both the order and the map?
  input: |
    LRUCache(1)
    put(1, 10)
    put(2, 20)
    put(1, 11)
    get(2)
    get(1)
  answer: [null, null, null, null, -1, 11]

secret/largest-numbers:
  description: The largest key and value.
  hint: Keys run up to and including 10,000.
  input: |
    LRUCache(1)
    put(10000, 100000)
    get(10000)
  answer: [null, null, 100000]

secret/largest-cache:
  description: The largest cache is given one key too many, and every key is read.
  hint: Exactly one key should have gone.
  make: |
    calls_of(MOST_CAPACITY, *([key, key + 1] for key in range(MOST_CAPACITY + 1)),
             *([key] for key in range(MOST_CAPACITY + 1)))

secret/long-lived-cache:
  description: A small cache takes the most calls.
  hint: Does anything pile up or drift as keys come and go?
  make: mixed(rng, 5, MOST_CALLS)
