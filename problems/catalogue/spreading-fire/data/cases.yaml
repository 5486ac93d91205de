sample/1:
  description: >-
    Four trees catch in the first minute, five in the second, and the last one, in row 2 and column
    1, in the third.
  input: |
    forest = ["FTT.T",
              "TT.TT",
              ".TTTF"]
  answer: 3

sample/2:
  description: The tree on the right meets another only at a corner, so it never catches.
  input: forest = ["FT.", "T.T"]
  answer: -1

sample/3:
  description: There are no trees, so none is left to burn at minute 0.
  input: forest = ["F.", ".F"]
  answer: 0

secret/01-bare-cell:
  description: One cell, with no tree and no fire.
  hint: With no trees there is nothing to wait for, even if there is no fire.
  input: forest = ["."]
  answer: 0

secret/02-fire-alone:
  description: One cell, which is burning.
  hint: How many minutes pass if no tree ever has to catch?
  input: forest = ["F"]
  answer: 0

secret/03-tree-alone:
  description: One tree, and no fire.
  hint: There may be no fire at all. Does the tree ever burn?
  input: forest = ["T"]
  answer: -1

secret/04-bare-row:
  description: One row, with no tree and no fire.
  hint: With no trees there is nothing to wait for, even if there is no fire.
  input: forest = ["...."]
  answer: 0

secret/05-bare-field:
  description: Several rows, with no tree and no fire.
  hint: With no trees there is nothing to wait for, even if there is no fire.
  input: |
    forest = ["...",
              "...",
              "..."]
  answer: 0

secret/06-one-tree-catches:
  description: One tree, next to one fire.
  hint: Do you count a last minute in which nothing new catches?
  input: forest = ["FT"]
  answer: 1

secret/07-one-row:
  description: One row, which burns mostly to the left.
  hint: Fire moves one cell a minute, in every direction.
  input: forest = ["TTTTFT"]
  answer: 4

secret/08-one-column:
  description: One column, which burns mostly downward.
  hint: A tree that catches in this minute passes the fire on only in the next.
  input: forest = ["T", "F", "T", "T", "T"]
  answer: 3

secret/09-fires-meet-on-a-tree:
  description: Two fires reach the middle tree in the same minute.
  hint: All fires spread at once. Is a tree that two of them reach counted twice?
  input: forest = ["FTTTF"]
  answer: 2

secret/10-fires-meet-between-trees:
  description: Two fires share a column of four trees.
  hint: All fires spread at once, and each tree is caught by the nearest.
  input: forest = ["F", "T", "T", "T", "T", "F"]
  answer: 2

secret/11-double-count-hides-a-survivor:
  description: One tree lies between two fires, and another is safe.
  hint: Mark a tree as soon as it catches, or a second fire will count it again.
  input: forest = ["FTF.T"]
  answer: -1

secret/12-separate-woods:
  description: Three woods, each with its own fire.
  hint: The woods burn at the same time. The answer is the slowest of them, not their sum.
  input: forest = ["FT.TTTF.FTT"]
  answer: 3

secret/13-first-fire-is-cut-off:
  description: The first fire has nothing to burn.
  hint: A fire that cannot spread does not stop the others.
  input: |
    forest = ["F.T",
              "..T",
              "TTF"]
  answer: 2

secret/14-firebreak-in-a-row:
  description: Bare ground lies between fire and tree.
  hint: >-
    Fire crosses neither bare ground nor the map's edge. What does column -1 mean in your language?
  input: forest = ["F.T"]
  answer: -1

secret/15-firebreak-in-a-column:
  description: Bare ground lies between fire and tree.
  hint: Fire crosses neither bare ground nor the map's edge. What does row -1 mean in your language?
  input: forest = ["F", ".", "T"]
  answer: -1

secret/16-end-of-a-row:
  description: One row ends with a fire, and the next begins with a tree.
  hint: If you number the cells in one list, the end of a row must not touch the start of the next.
  input: forest = ["..F", "T.."]
  answer: -1

secret/17-corners-only:
  description: Trees meet the fire only at its corners.
  hint: Fire does not spread diagonally.
  input: |
    forest = ["T.T",
              ".F.",
              "T.T"]
  answer: -1

secret/18-one-survivor:
  description: A ring burns, around one tree in a clearing.
  hint: When the fire has stopped, check whether any tree is left.
  input: |
    forest = ["TTTTT",
              "T...T",
              "F.T.T",
              "T...T",
              "TTTTT"]
  answer: -1

secret/19-four-corners:
  description: Four fires close in on the middle.
  hint: Start the search from every fire at once.
  input: |
    forest = ["FTTTF",
              "TTTTT",
              "TTTTT",
              "TTTTT",
              "FTTTF"]
  answer: 4

secret/20-near-fire-is-far:
  description: One fire is close to the top as the crow flies, but must go the long way.
  hint: Fire travels only through trees, so distance on the map is not the time that it takes.
  input: |
    forest = ["TTTTT",
              "T...T",
              "T.F.T",
              "T.T.T",
              "FTTTT"]
  answer: 8

secret/21-long-winding-wood:
  description: One line of trees winds through a forest of 250 by 250.
  hint: >-
    A forest can burn for tens of thousands of minutes. Do you look at the whole map in each of
    them?
  make: |
    (["F" + "T" * 249, *["." * 249 + "T", "T" * 250, "T" + "." * 249, "T" * 250] * 62,
      "." * 249 + "T"],)
  answer: 31374

secret/22-thousands-of-fires:
  description: A large forest, with thousands of fires that can each reach every tree.
  hint: One search from each fire is too slow. Can one search serve them all?
  make: (["T" * 250, "TTF" * 83 + "T"] * 115 + ["T" * 250] * 20,)
  answer: 22

secret/23-largest-from-a-corner:
  description: A large forest, all trees but for a fire at the bottom right.
  hint: Can a tree join your queue more than once? Mark it as it joins, not as it leaves.
  make: (["T" * 250] * 249 + ["T" * 249 + "F"],)
  answer: 498

secret/24-fires-on-one-side:
  description: Thousands of fires, and a strip of trees along the right edge that has none.
  hint: One search from each fire is too slow. Can one search serve them all?
  make: (["T" * 150, "TTF" * 40 + "T" * 30] * 60,)
  answer: 31

secret/25-many-fires-one-survivor:
  description: Thousands of fires, and one safe tree in the last corner.
  hint: >-
    One search from each fire is too slow. Can one search serve them all? Then check for trees that
    are left.
  make: (["T" * 150, "TTF" * 49 + "TTT"] * 59 + ["T" * 149 + ".", "T" * 148 + ".T"],)
  answer: -1

secret/26-winding-upright:
  description: One line of trees winds up and down, and burns from right to left.
  hint: A forest can burn for thousands of minutes. Do you look at the whole map in each of them?
  make: (["T.TT" * 29 + "T.F", *["T." * 59 + "T"] * 148, "TTT." * 29 + "TTT"],)
  answer: 9058

secret/27-longest-fire:
  description: One line of trees winds through the largest forest.
  hint: A forest can burn for over 80,000 minutes. Do you look at the whole map in each of them?
  make: (winding(LONGEST_SIDE, LONGEST_SIDE),)
  answer: 80199
