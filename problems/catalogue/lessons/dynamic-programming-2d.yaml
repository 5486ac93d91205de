title: "Dynamic programming: fill a table"
summary: Use the same four steps when a situation takes two numbers to describe.
minutes: 6
text: |
  Sometimes one number cannot say where you are. You need a row and a column, or a place in each of two strings. Nothing else is new: the row of answers becomes a table.

  ## When to think of it

  | The statement has | `best[i][j]` is about |
  | :-- | :-- |
  | A grid, with moves that never go back | Reaching row `i`, column `j` |
  | Two strings to compare | The first `i` letters of one, and `j` of the other |
  | Items, and a total to reach | The first `i` items, and a total of `j` |

  The limits are a sign too: the two sizes, multiplied, come to a few million at most.

  ## The template

  Give the table a meaning, and ask what the last choice was. Fill it in an order in which all that a cell reads is ready. Here, each cell of a grid has a toll. You go from the top left to the bottom right, moving only right or down, and pay as little as you can.

  ```python
  def least_toll(grid):
      rows, columns = len(grid), len(grid[0])
      best = [[0] * columns for _ in range(rows)]
      for r in range(rows):
          for c in range(columns):
              ways_in = []
              if r > 0:
                  ways_in.append(best[r - 1][c])
              if c > 0:
                  ways_in.append(best[r][c - 1])
              before = min(ways_in, default=0)
              best[r][c] = before + grid[r][c]
      return best[-1][-1]
  ```

  With $m$ rows and $n$ columns, it takes $O(mn)$ time. A row reads only itself and the row above, so $O(n)$ space would do.

  With two strings, look at the last letter of each. You can use up one, the other or both, so a cell reads those above it, to its left and diagonally between.

  ## An example

  Each cell shows its toll, and then the least cost of a route that ends there.

  | Row | Column 0 | Column 1 | Column 2 |
  | :-: | :-: | :-: | :-: |
  | 0 | 2 → **2** | 1 → **3** | 6 → **9** |
  | 1 | 4 → **6** | 7 → **10** | 1 → **10** |
  | 2 | 1 → **7** | 2 → **9** | 2 → **11** |

  The middle cell is 7 plus the lesser of 3 and 6. The answer is 11, down the left and along the bottom. Always stepping to the cheaper neighbour would go along the top, and pay 12.

  ## The usual mistakes

  - **`[[0] * columns] * rows`.** That is one row, many times over. Writing to one writes to all.
  - **No room for "nothing".** With strings or items, the table needs a row and a column for taking none. Row `i` is then about `text[i - 1]`.
  - **Edges left at 0.** Work out what the first row and column mean.
  - **Saving space too soon.** With a single row, the loop's direction decides whether you read this row's values or the last one's.

  ::: question four-ways
  Now you may also move up and left. Can you just add those two neighbours to `ways_in`?

  - [ ] Yes, as the last move is still one of a few choices
    It is, but the cells below and to the right have not been worked out when you read them.
  - [ ] Yes, if the table is filled from the bottom right
    Then the cells above and to the left are not ready. The trouble has only moved.
  - [x] No: neighbours would each need the other's answer first
    A table needs an order with no cycles. This is now a cheapest route in a weighted graph, which Dijkstra's algorithm finds.
  :::
