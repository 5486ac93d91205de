slug: flood-fill
difficulty: easy
topics: [Breadth-first search, Depth-first search, Matrix]
link: {title: LeetCode 733, url: "https://leetcode.com/problems/flood-fill/"}
also_called: [Paint Bucket, Paint Fill, Seed Fill]
signature:
  name: floodFill
  parameters:
    - {name: image, type: "int[][]"}
    - {name: row, type: int}
    - {name: column, type: int}
    - {name: colour, type: int}
  returns: int[][]
generated: {count: 32, seed: 1}
traps:
  same-colour:
    solutions: [rejected/same_colour_never_ends.py]
    explanation: >-
      When the new colour is the old one, painting marks nothing, and you visit the same pixels for
      ever. Return the image at once in that case.
  paints-too-late:
    solutions: [time_limit_exceeded/paints_on_leaving.py]
    explanation: >-
      You paint a pixel only when it leaves the queue, so several neighbours can queue it first, and
      every copy queues more. Paint it as it joins.
  diagonals:
    solutions: [wrong_answer/eight_neighbours.py]
    explanation: >-
      Your paint crosses corners. Pixels touch only where they share a side, so each has four
      neighbours, not eight.
  repaints-everywhere:
    solutions: [wrong_answer/replaces_the_colour.py]
    explanation: >-
      You repaint every pixel of the old colour, even those that are cut off from the click. Spread
      from the clicked pixel, one neighbour at a time.
  wraps-round:
    solutions: [wrong_answer/negative_indexes.py]
    explanation: >-
      Your paint leaves by the top or left edge and comes back on the far side. In Python, index -1
      is the last item and not an error, so test for 0 as well.
  misses-first-line:
    solutions: [wrong_answer/excludes_zero.py]
    explanation: >-
      Your paint never spreads into row 0 or column 0. They are inside the image: the test is 0 <=
      index, not 0 < index.
  down-and-right-only:
    solutions: [wrong_answer/two_directions.py]
    explanation: >-
      Your paint spreads only down and to the right. A patch can reach above the click, or bend
      back, so try all four sides of every pixel.
  paints-other-colours:
    solutions: [wrong_answer/stops_only_at_new_colour.py]
    explanation: >-
      You paint over every pixel that does not have the new colour yet. Only pixels of the clicked
      pixel's own colour belong to the patch.
  start-unpainted:
    solutions: [wrong_answer/forgets_the_start.py]
    explanation: >-
      You paint neighbours, but never the clicked pixel itself, so a patch of one pixel stays as it
      was. Paint the start before the search begins.
timer_minutes: 15
drawing: {name: grid, start: [row, column]}
hints:
  - >-
    The clicked pixel is in the patch. If you know that some pixel is in the patch, what do you
    learn about its four neighbours?
  - >-
    Keep a queue of pixels whose neighbours you have not looked at yet. Note the old colour before
    you paint anything.
  - >-
    Neighbours lead back to each other, so you must know where you have been. Paint a pixel as it
    joins the queue: it no longer has the old colour, so it cannot join again.
  - "That mark fails in one case: when the new colour is the old one. What is the answer then?"
editorial:
  insight: |
    **A grid is a graph that you do not have to build.** Each pixel is a node, joined to those of
    its four neighbours that have the same colour. The patch is everything that a search can reach
    from the click.

    Unlike a tree, this graph has loops, so the search must mark where it has been. Here the paint
    is the mark: a painted pixel no longer has the old colour.
  pattern: >-
    **A connected component.** When a question asks for everything that is *joined to* something,
    such as an island, a room or a region, search from one cell and mark what you reach. No distance
    is wanted, so any order of visits will do.
  walkthrough:
    title: The paint, step by step
    input: >-
      image = [[1,1,0,0,1],[0,1,1,0,1],[0,1,0,1,0],[1,1,0,2,1]], row = 1, column = 1, colour = 3
    answer: "[[3,3,0,0,1],[0,3,3,0,1],[0,3,0,1,0],[3,3,0,2,1]]"
    text: |
      The old colour is 1. Pixels are written as (row, column), and are painted as they join the
      queue.

      | Taken | Painted now | Queue afterwards |
      | :-- | :-- | :-- |
      | | (1, 1) | (1, 1) |
      | (1, 1) | (0, 1), (2, 1), (1, 2) | (0, 1), (2, 1), (1, 2) |
      | (0, 1) | (0, 0) | (2, 1), (1, 2), (0, 0) |
      | (2, 1) | (3, 1) | (1, 2), (0, 0), (3, 1) |
      | (1, 2) | | (0, 0), (3, 1) |
      | (0, 0) | | (3, 1) |
      | (3, 1) | (3, 0) | (3, 0) |
      | (3, 0) | | Empty |

      When (0, 1) looks down at (1, 1), it finds a 3 and leaves it alone. Pixel (2, 3) is never
      looked at, as no painted pixel shares a side with it.
  approaches:
    - title: Depth-first search
      idea: |
        To fill from a pixel, paint it and then fill from each neighbour. Put every reason to stop
        at the top of the function, and the four calls need no tests of their own.

        The catch is depth. On a blank picture the calls wind through every pixel before the first
        returns: 2,500 deep here, and millions on a photograph. Ladder's stack is large enough for
        this problem, but a default one may not be.
      steps:
        - Note the clicked pixel's colour. If it is the new colour, return the picture as it is.
        - >-
          To fill from a place: stop if it is outside the picture, or does not have the old colour.
        - Otherwise paint it, and fill from the places above, below, left and right.
        - Fill from the click, and return the picture.
      time: >-
        $O(RC)$ for $R$ rows and $C$ columns. Each pixel is painted at most once, and then makes
        four calls.
      space: $O(RC)$ for the calls, at worst.
      solutions: [accepted/dfs.py, accepted/dfs.java, accepted/dfs.cpp, accepted/dfs.js]
    - title: Breadth-first search
      idea: |
        Keep the unfinished work in a queue, and no recursion is needed. The paint spreads outward
        like a ripple, and the queue holds only its edge.

        **Paint a pixel as it joins the queue.** If you wait until it leaves, a second neighbour can
        queue it in the meantime. Both copies then queue the pixels beyond, and the copies multiply.
      steps:
        - Note the clicked pixel's colour. If it is the new colour, return the picture as it is.
        - Paint the clicked pixel, and put it in a queue.
        - >-
          Take the pixel at the front. Paint and queue each neighbour that is inside the picture and
          has the old colour.
        - Repeat step 3 until the queue is empty, and return the picture.
      time: $O(RC)$. Each pixel joins the queue at most once, and looks at four neighbours.
      space: $O(RC)$ at most, for the queue. On a blank picture it is only $O(R + C)$.
      solutions: [accepted/bfs.py, accepted/bfs.java, accepted/bfs.cpp, accepted/bfs.js]
  interview:
    - >-
      **Check the rules first.** "Do corners count as touching? May I change the input? Can the new
      colour be the old one?"
    - >-
      **Say what your visited mark is.** "The paint itself, so I need no set. That breaks if the two
      colours are equal, so I return early."
    - >-
      **Choose a search, and say why.** "Either is linear. Recursion is shorter, but its depth can
      be the size of the patch, so for a large picture I would use a queue."
    - "**Test on a picture that is not square.** It exposes swapped rows and columns at once."
  traps:
    - title: The new colour is the old one
      input: image = [[1,1],[1,0]], row = 0, column = 0, colour = 1
      answer: "[[1,1],[1,0]]"
      text: >-
        Painting changes nothing, so nothing is ever marked. Two neighbours queue each other until
        time or memory runs out.
    - title: Crossing a corner
      input: image = [[1,0],[0,1]], row = 0, column = 0, colour = 2
      answer: "[[2,0],[0,1]]"
      text: >-
        The two 1s do not touch. A loop over all eight neighbours paints both, and so does replacing
        every 1 in the picture.
    - title: Index -1
      input: image = [[1,0,1]], row = 0, column = 0, colour = 2
      answer: "[[2,0,1]]"
      text: >-
        Left of column 0 is column -1, which Python reads as the last one. Catching `IndexError`
        does not help, as none is raised.
    - title: Painting on the way out of the queue
      text: >-
        The answers are right, but each pixel is queued once for every shortest route to it. From
        corner to corner of a blank picture of 20 by 20 there are over 35 billion.
  edge_cases:
    - title: A patch of one pixel
      input: image = [[0,0],[0,1]], row = 1, column = 1, colour = 2
      answer: "[[0,0],[0,2]]"
      text: No neighbour leads back to the click, so you must paint it yourself.
    - title: The new colour is already there
      input: image = [[1,2,1]], row = 0, column = 0, colour = 2
      answer: "[[2,2,1]]"
      text: The 2 in the middle was never part of the patch, and the paint does not pass through it.
    - title: A patch that bends back
      input: image = [[1,0,1],[1,0,1],[1,1,1]], row = 0, column = 0, colour = 3
      answer: "[[3,0,3],[3,0,3],[3,3,3]]"
      text: The top right is reached only by going down, across and up again.
  follow_ups:
    - title: Count the patches
      text: >-
        Go through the pixels, and start a fill at each that no earlier fill has reached. The number
        of fills is the number of patches, and all of them together still take $O(RC)$.
    - title: Colours that are close enough
      text: >-
        Real paint buckets also spread to similar colours. A painted pixel may then still qualify,
        so keep a separate table of visited pixels.
  practise_next:
    - title: How far, not only whether
      problem: maze-shortest-path
      text: The queue reaches cells in order of distance. Recursion does not, and now that matters.
    - title: Many clicks at once
      problem: spreading-fire
      text: The same ripple, from several places at the same time.
