sample/1:
  description: >-
    Fetch key `a` in 2 steps. Walk back and through door `A` to key `b` in 5 more. Then go back
    again, down, and through door `B` to the exit in 7.
  input: |
    grid = ["a.@A.",
            "##.#b",
            ">B.##"]
  answer: 14

sample/2:
  description: The exit is behind a door `A`, and so is key `a`. Key `b` opens neither.
  input: |
    grid = ["@.A>",
            "b###",
            "Aa.."]
  answer: -1

secret/01-exit-next-door:
  description: The smallest dungeon.
  hint: Count steps, not cells.
  input: grid = ["@>"]
  answer: 1

secret/02-exit-above:
  description: One column, with the exit at the top.
  hint: The start need not be in the top left corner.
  input: grid = [">", "@"]
  answer: 1

secret/03-wall-between:
  description: A wall cuts off the exit.
  hint: A step goes up, down, left or right, and never off the grid.
  input: grid = ["@#>"]
  answer: -1

secret/04-corners-touch:
  description: The start and the exit only touch at a corner.
  hint: A step goes up, down, left or right, and never off the grid.
  input: grid = ["@#", "#>"]
  answer: -1

secret/05-wall-across:
  description: Leaving by the top would be a short cut to the bottom.
  hint: A step goes up, down, left or right, and never off the grid.
  input: |
    grid = ["@.",
            "##",
            ".>"]
  answer: -1

secret/06-no-keys:
  description: A plain maze.
  hint: With no keys, this is an ordinary shortest path.
  input: |
    grid = ["@#...",
            ".#.#.",
            "...#>"]
  answer: 10

secret/07-key-on-the-way:
  description: The key lies just before its door.
  hint: Picking up a key and opening a door take no extra step.
  input: grid = ["@aA>"]
  answer: 3

secret/08-key-behind-you:
  description: You must walk back over your own tracks.
  hint: A cell is worth visiting again when you hold other keys.
  input: grid = ["a.@A>"]
  answer: 6

secret/09-door-with-no-key:
  description: The only door has no key anywhere.
  hint: A door opens only to the key of its own letter.
  input: grid = ["@.A>"]
  answer: -1

secret/10-wrong-key:
  description: You hold a key, but not this door's.
  hint: A door opens only to the key of its own letter.
  input: grid = ["@aB>"]
  answer: -1

secret/11-key-behind-its-door:
  description: The key is locked behind its own door.
  hint: You must hold the key before you step into the door.
  input: grid = ["@Aa>"]
  answer: -1

secret/12-keys-lock-each-other:
  description: Each key is behind the other's door.
  hint: What do you return when the queue runs out?
  input: |
    grid = ["aB@Ab",
            "##A##",
            "##>##"]
  answer: -1

secret/13-last-letter:
  description: Key f is the only key.
  hint: The keys need not start at a, and there can be six.
  input: grid = ["f@F>"]
  answer: 4

secret/14-useless-key:
  description: The key opens nothing.
  hint: You only have to reach the exit. Is every key worth fetching?
  input: grid = ["a..@.>"]
  answer: 2

secret/15-key-out-of-reach:
  description: A key cannot be reached, and is not needed.
  hint: You only have to reach the exit. Is every key worth fetching?
  input: grid = ["a#@.>"]
  answer: 2

secret/16-way-round-is-shorter:
  description: Walking round the door is quicker than fetching its key.
  hint: You only have to reach the exit. Is every key worth fetching?
  input: grid = ["a...@A>", "####..."]
  answer: 4

secret/17-door-is-shorter:
  description: Fetching the key is quicker than walking round.
  hint: A route that needs no key need not be the best.
  input: |
    grid = ["a@A>",
            "#.#.",
            "#.#.",
            "#..."]
  answer: 4

secret/18-one-key-many-doors:
  description: One key opens three doors.
  hint: A key stays yours, however often you use it or walk over its cell.
  input: grid = ["@aAAA>"]
  answer: 5

secret/19-through-one-door-twice:
  description: Key b is behind door A, and the way back crosses key a again.
  hint: A key stays yours, however often you use it or walk over its cell.
  input: grid = ["bA.a@B>"]
  answer: 10

secret/20-over-a-key-twice:
  description: The way to key b and back crosses key a twice.
  hint: A key stays yours, however often you use it or walk over its cell.
  input: grid = ["ba@AB>"]
  answer: 7

secret/21-over-a-key-twice-is-no-other-key:
  description: Stepping on key a twice must not open door B.
  hint: What does adding a bit do, if it is set already?
  input: grid = [".a@B>"]
  answer: -1

secret/22-key-to-the-left-of-the-door:
  description: The key and its door are both next to the start.
  hint: The keys that you hold belong to one route. Can another route see them in your code?
  input: grid = ["a@A>"]
  answer: 4

secret/23-key-above-the-door:
  description: The key and its door are both next to the start, in a column.
  hint: The keys that you hold belong to one route. Can another route see them in your code?
  input: grid = ["a", "@", "A", ">"]
  answer: 4

secret/24-key-to-the-right-of-the-door:
  description: The key and its door are both next to the start, the other way round.
  hint: The keys that you hold belong to one route. Can another route see them in your code?
  input: grid = [">A@a"]
  answer: 4

secret/25-key-in-a-side-passage:
  description: One route fetches the key while another walks to the door.
  hint: The keys that you hold belong to one route. Can another route see them in your code?
  input: |
    grid = ["@...A>",
            "#.####",
            "#a####"]
  answer: 9

secret/26-same-number-other-keys:
  description: The nearer key is the wrong one.
  hint: Two routes that hold equally many keys can hold different ones.
  input: |
    grid = ["b..@a",
            "###B#",
            "###>#"]
  answer: 8

secret/27-two-wrong-keys-first:
  description: Two useless keys are nearer than the two that are needed.
  hint: Two routes that hold equally many keys can hold different ones.
  input: |
    grid = ["cb...@ad",
            "#####C##",
            "#####B##",
            "#####>##"]
  answer: 13

secret/28-nearest-key-last:
  description: It is better to fetch the far key first.
  hint: The nearest key need not be the first to fetch.
  input: grid = ["b...@.a.AB>"]
  answer: 14

secret/29-six-keys-to-and-fro:
  description: Each key is at the other end of the corridor from the last.
  hint: A cell is worth visiting again when you hold other keys.
  input: grid = ["fEdCbA@aBcDeF>"]
  answer: 49

secret/30-six-doors-in-a-row:
  description: All six keys are needed, in any order.
  hint: The order in which you fetch the keys changes the number of steps.
  input: |
    grid = ["a.b.c",
            "..@..",
            "d.e.f",
            "####A",
            "####B",
            ">FEDC"]
  answer: 18

secret/31-largest-hall:
  description: Six keys are spread over a large hall, and all are needed.
  hint: Only which keys you hold matters, not the order in which you found them.
  make: |
    (["a" + "." * 38 + "b", *["." * 40] * 8, "." * 19 + "e" + "." * 20, *["." * 40] * 10,
      "." * 20 + "@" + "." * 19, *["." * 40] * 6, "." * 12 + "f" + "." * 27, *["." * 40] * 9,
      "c" + "." * 38 + "d", "." + "#" * 39, ".ABCDEF" + "." * 32 + ">"],)
  answer: 216

secret/32-largest-hall-no-way-out:
  description: Every cell is searched with every set of keys, in vain.
  hint: Only which keys you hold matters, not the order in which you found them.
  make: |
    (["a" + "." * 38 + "b", *["." * 40] * 8, "." * 19 + "e" + "." * 20, *["." * 40] * 10,
      "." * 20 + "@" + "." * 19, *["." * 40] * 6, "." * 12 + "f" + "." * 27, *["." * 40] * 9,
      "c" + "." * 38 + "d", "." + "#" * 39, "." * 38 + "#>"],)
  answer: -1

secret/33-very-long-route:
  description: One winding corridor must be walked from end to end seven times.
  hint: A route can have more steps than the grid has cells.
  make: |
    (["fEdCbA@" + "." * 33, *["#" * 39 + ".", "." * 40, "." + "#" * 39, "." * 40] * 9,
      "#" * 39 + ".", "FeDcBa" + "." * 34, ">" + "#" * 39],)
  answer: 5691

secret/34-back-over-two-keys:
  description: The way back from key c crosses both of the other keys again.
  hint: A key stays yours, however often you use it or walk over its cell.
  input: grid = ["cba@ACB>"]
  answer: 10

secret/35-key-at-a-crossing:
  description: Every way leads over key a, and the way to key b does so twice.
  hint: A key stays yours, however often you use it or walk over its cell.
  input: |
    grid = ["#b###",
            "@aAB>",
            "#.###"]
  answer: 6

secret/36-largest-hall-other-layout:
  description: The largest hall, with the start and the keys in other places, and a longer route.
  hint: Only which keys you hold matters, not the order in which you found them.
  make: |
    (["." * 39 + "b", *["." * 40] * 4, "a" + "." * 39, *["." * 40] * 2, "." * 12 + "f" + "." * 27,
      *["." * 40] * 6, "." * 20 + "@" + "." * 19, *["." * 40] * 10, "." * 19 + "e" + "." * 20,
      *["." * 40] * 10, "c" + "." * 38 + "d", "." + "#" * 39, ".ABCDEF" + "." * 32 + ">"],)
  answer: 203

secret/37-largest-maze-no-way-out:
  description: Narrow passages fill the largest grid, and each is searched with every set of keys.
  hint: Only which keys you hold matters, not the order in which you found them.
  input: |
    grid = ["@.......................................",
            "f.e.d.c.#..#..#..#..#..#..#..#..#..#..#.",
            ".......#..#..#..#..#..#..#..#..#..#..#..",
            "b.a......#..#..#..#..#..#..#..#..#..#...",
            "..#..#..#..#..#..#..#..#..#..#..#..#..#.",
            ".#..#..#..#..#..#..#..#..#..#..#..#..#..",
            "#..#..#..#..#..#..#..#..#..#..#..#..#...",
            "..#..#..#..#..#..#..#..#..#..#..#..#..#.",
            ".#..#..#..#..#..#..#..#..#..#..#..#..#..",
            "#..#..#..#..#..#..#..#..#..#..#..#..#...",
            "..#..#..#..#..#..#..#..#..#..#..#..#..#.",
            ".#..#..#..#..#..#..#..#..#..#..#..#..#..",
            "#..#..#..#..#..#..#..#..#..#..#..#..#...",
            "..#..#..#..#..#..#..#..#..#..#..#..#..#.",
            ".#..#..#..#..#..#..#..#..#..#..#..#..#..",
            "#..#..#..#..#..#..#..#..#..#..#..#..#...",
            "..#..#..#..#..#..#..#..#..#..#..#..#..#.",
            ".#..#..#..#..#..#..#..#..#..#..#..#..#..",
            "#..#..#..#..#..#..#..#..#..#..#..#..#...",
            "..#..#..#..#..#..#..#..#..#..#..#..#..#.",
            ".#..#..#..#..#..#..#..#..#..#..#..#..#..",
            "#..#..#..#..#..#..#..#..#..#..#..#..#...",
            "..#..#..#..#..#..#..#..#..#..#..#..#..#.",
            ".#..#..#..#..#..#..#..#..#..#..#..#..#..",
            "#..#..#..#..#..#..#..#..#..#..#..#..#...",
            "..#..#..#..#..#..#..#..#..#..#..#..#..#.",
            ".#..#..#..#..#..#..#..#..#..#..#..#..#..",
            "#..#..#..#..#..#..#..#..#..#..#..#..#...",
            "..#..#..#..#..#..#..#..#..#..#..#..#..#.",
            ".#..#..#..#..#..#..#..#..#..#..#..#..#..",
            "#..#..#..#..#..#..#..#..#..#..#..#..#...",
            "..#..#..#..#..#..#..#..#..#..#..#..#..#.",
            ".#..#..#..#..#..#..#..#..#..#..#..#..#..",
            "#..#..#..#..#..#..#..#..#..#..#..#..#...",
            "..#..#..#..#..#..#..#..#..#..#..#..#..#.",
            ".#..#..#..#..#..#..#..#..#..#..#..#..#..",
            "#..#..#..#..#..#..#..#..#..#..#..#..#...",
            "..#..#..#..#..#..#..#..#..#..#..#..#..#.",
            ".#..#..#..#..#..#..#..#..#..#..#..#..#.#",
            "#..#..#..#..#..#..#..#..#..#..#..#..#.#>"]
  answer: -1

secret/38-most-shut-doors:
  description: Hundreds of doors of one letter line the passages, and the exit is walled in.
  hint: Only which keys you hold matters, not the order in which you found them.
  input: |
    grid = ["@.......................................",
            "f.e.d.c.F..F..F..F..F..F..F..F..F..F..F.",
            ".......F..F..F..F..F..F..F..F..F..F..F..",
            "b.a......F..F..F..F..F..F..F..F..F..F...",
            "..F..F..F..F..F..F..F..F..F..F..F..F..F.",
            ".F..F..F..F..F..F..F..F..F..F..F..F..F..",
            "F..F..F..F..F..F..F..F..F..F..F..F..F...",
            "..F..F..F..F..F..F..F..F..F..F..F..F..F.",
            ".F..F..F..F..F..F..F..F..F..F..F..F..F..",
            "F..F..F..F..F..F..F..F..F..F..F..F..F...",
            "..F..F..F..F..F..F..F..F..F..F..F..F..F.",
            ".F..F..F..F..F..F..F..F..F..F..F..F..F..",
            "F..F..F..F..F..F..F..F..F..F..F..F..F...",
            "..F..F..F..F..F..F..F..F..F..F..F..F..F.",
            ".F..F..F..F..F..F..F..F..F..F..F..F..F..",
            "F..F..F..F..F..F..F..F..F..F..F..F..F...",
            "..F..F..F..F..F..F..F..F..F..F..F..F..F.",
            ".F..F..F..F..F..F..F..F..F..F..F..F..F..",
            "F..F..F..F..F..F..F..F..F..F..F..F..F...",
            "..F..F..F..F..F..F..F..F..F..F..F..F..F.",
            ".F..F..F..F..F..F..F..F..F..F..F..F..F..",
            "F..F..F..F..F..F..F..F..F..F..F..F..F...",
            "..F..F..F..F..F..F..F..F..F..F..F..F..F.",
            ".F..F..F..F..F..F..F..F..F..F..F..F..F..",
            "F..F..F..F..F..F..F..F..F..F..F..F..F...",
            "..F..F..F..F..F..F..F..F..F..F..F..F..F.",
            ".F..F..F..F..F..F..F..F..F..F..F..F..F..",
            "F..F..F..F..F..F..F..F..F..F..F..F..F...",
            "..F..F..F..F..F..F..F..F..F..F..F..F..F.",
            ".F..F..F..F..F..F..F..F..F..F..F..F..F..",
            "F..F..F..F..F..F..F..F..F..F..F..F..F...",
            "..F..F..F..F..F..F..F..F..F..F..F..F..F.",
            ".F..F..F..F..F..F..F..F..F..F..F..F..F..",
            "F..F..F..F..F..F..F..F..F..F..F..F..F...",
            "..F..F..F..F..F..F..F..F..F..F..F..F..F.",
            ".F..F..F..F..F..F..F..F..F..F..F..F..F..",
            "F..F..F..F..F..F..F..F..F..F..F..F..F...",
            "..F..F..F..F..F..F..F..F..F..F..F..F..F.",
            ".F..F..F..F..F..F..F..F..F..F..F..F..F.#",
            "F..F..F..F..F..F..F..F..F..F..F..F..F.#>"]
  answer: -1
