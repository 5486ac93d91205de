slug: expected-turns
difficulty: hard
topics: [Probability, Linear algebra, Breadth-first search, Graph]
also_called:
  - Expected Number of Dice Rolls
  - Snakes and Ladders Markov Chain
  - Absorbing Markov Chain
signature:
  name: expectedTurns
  parameters:
    - {name: jumps, type: "int[]"}
  returns: double
compare: {tolerance: 1.0e-6}
generated: {count: 36, seed: 1}
traps:
  overshoot-wins:
    solutions: [wrong_answer/overshoot_wins.py]
    explanation: >-
      In your equations a roll past the last square ends the game, as it does if you simply leave it
      out of the sum. Such a roll leads back to the same square, so that square's own expectation
      belongs in the sum.
  overshoot-is-free:
    solutions: [wrong_answer/overshoot_rolls_again.py]
    explanation: >-
      You average over only the rolls that stay on the track, as if the others were rolled again for
      nothing. Each of them costs a turn and leaves the player in place.
  chained-jumps:
    solutions: [wrong_answer/chains_two_jumps.py, wrong_answer/chains_until_repeat.py]
    explanation: >-
      You follow more than one jump in a turn. A square where a jump starts is not the same as the
      jump's end: another jump can leave the player standing on it, and then they roll from there.
  jump-costs-a-turn:
    solutions: [wrong_answer/jump_takes_a_turn.py]
    explanation: >-
      You spend a turn on each jump. A jump is part of the turn that lands on it, so let that roll
      lead straight to the jump's end.
  misses-a-pit:
    solutions: [wrong_answer/ignores_pits.py]
    explanation: >-
      You return -1 only when the last square cannot be reached at all. A game that can be won still
      lasts for ever on average, if it can also reach a square from which it cannot be won.
  pit-out-of-reach:
    solutions: [wrong_answer/any_pit_is_fatal.py]
    explanation: >-
      You return -1 because some square has no way to the end, but no game ever stands on that
      square. Find the squares that can be reached from square 0 first, and write equations only for
      those.
  single-sweep:
    solutions: [wrong_answer/single_sweep.py]
    explanation: >-
      You work out each square once, from the last down, but a snake leads to a square whose value
      is not known yet. The equations depend on each other in a circle, and must be solved together.
  stops-too-soon:
    solutions: [wrong_answer/two_hundred_sweeps.py]
    explanation: >-
      You improve an estimate a fixed number of times, and on tracks with long games it is still too
      low when you stop. Solve the equations exactly, by elimination.
  waits-to-settle:
    solutions: [time_limit_exceeded/sweeps_until_settled.py]
    explanation: >-
      Your time rises with how long a game lasts, as it does when the equations are applied until
      the numbers settle. Where a game lasts millions of turns, that takes millions of rounds. Solve
      them exactly, by elimination.
  rounds-the-answer:
    solutions: [wrong_answer/rounds_to_two_places.py]
    explanation: Your answer is right to a few digits only. Return it as it is, without rounding.
  singular-system:
    solutions: [rejected/solves_without_searching.py]
    explanation: >-
      You solve for every square without asking whether it has a way to the end. Where one has none,
      the equations have no solution and the elimination divides by zero. Search the graph first.
drawing: {name: track, route: false}
timer_minutes: 40
hints:
  - >-
    Let $E_s$ be the expected number of turns left when you stand on square $s$. What is it for the
    last square? If you knew it for the six squares where your next turn can end, what would it be
    for this one?
  - >-
    $E_s$ is 1 plus the mean of $E$ over those six ends, and a roll past the last square ends on $s$
    itself. Snakes make these equations depend on each other in a circle, so no order works them out
    one by one. But they are all linear.
  - >-
    The equations have no solution if a square has no way to the end. Search forward from square 0
    and backward from the last square. What must be true of the two sets? Which squares need an
    equation at all?
  - >-
    Return `-1` if a square that you can reach cannot finish. Otherwise solve the equations of the
    reachable squares by Gaussian elimination. Simulating games, or repeating the equations until
    they settle, is not exact enough in the time.
editorial:
  insight: |
    **Ask about one turn, not about the whole game.** Let $E_s$ be the expected number of turns left
    on square $s$. The next turn costs 1 and ends on one of six squares, $e_1$ to $e_6$, and the die
    has no memory. So $E_s = 1 + (E_{e_1} + \dots + E_{e_6}) / 6$, and $E = 0$ on the last square.

    With ladders alone you could fill these in from the end. Snakes make them circular, but they are
    still linear: as many equations as unknowns, to be solved together.

    Breadth-first search still has a job. It decides whether there is a finite answer, which is a
    question about the graph and not about the numbers.
  pattern: |
    **The time to absorption in a Markov chain.** When a random process has few states and the next
    step depends only on the current one, give each state an unknown and condition on the first
    step. If the states have no cycles that is dynamic programming. If they have, it is a linear
    system.
  walkthrough:
    title: Two squares that depend on each other
    input: "[-1,4,-1,0,-1]"
    answer: 3.6
    text: |
      Squares 1 and 3 hold jumps, so a game that is not over stands on 0 or on 2. Write an equation
      for each, times six. A win adds nothing, as $E_4 = 0$.

      | From | Rolls 1 to 6 end on | Equation |
      | :-- | :-- | :-- |
      | 2 | 0, 4, 2, 2, 2, 2 | $6E_2 = 6 + E_0 + 4E_2$ |
      | 0 | 4, 2, 0, 4, 0, 0 | $6E_0 = 6 + E_2 + 3E_0$ |

      The first cannot be finished, as it needs $E_0$, so carry that along: $E_2 = 3 + E_0 / 2$. Put
      this into the second, and $3E_0 = 9 + E_0 / 2$, so $E_0 = 3.6$.

      That is elimination: each step removes one unknown from all the equations that are left.
  approaches:
    - title: Search, then solve the equations
      idea: |
        **Is the answer finite?** If every square that you can reach has some way to the end, you
        keep getting chances to take it, and the expectation is finite. If one has none, you get
        stuck there with a chance above zero, and it is infinite. Two searches tell which.

        **Which squares get an equation?** Only those that you can reach. A pit that no game ever
        falls into must not change the answer, but its equation would read $0 = 6$.

        **Solving.** Use the highest square's equation to remove its unknown from all the others,
        then the next, and so on. What is left is one equation in $E_0$. No rows need swapping: a
        pivot is six times the chance of getting to a lower square or the end before coming back,
        and the searches have shown that this is not zero.
      steps:
        - >-
          For each square but the last, list where its six rolls end. A roll past the last square
          ends where it began.
        - >-
          Search from square 0 along those arrows, and from the last square against them. If the
          first search finds a square that the second does not, return `-1`.
        - >-
          For each square that the first search found, but the last, write the row
          $6E_s - E_{e_1} - \dots - E_{e_6} = 6$. Give every other square $6E_s = 0$.
        - >-
          From the last square down to square 1, subtract from each earlier row the multiple of this
          square's row that clears its column.
        - The first row now reads $aE_0 = b$. Return $b / a$.
      time: >-
        $O(n^3)$. Each of $n$ pivots changes up to $n$ rows of $n + 1$ numbers. The searches take
        $O(n)$.
      space: $O(n^2)$, for the rows.
      solutions:
        - accepted/elimination.py
        - accepted/elimination.java
        - accepted/elimination.cpp
        - accepted/elimination.js
    - title: Remove the squares one at a time
      idea: |
        The same elimination can be done on the game itself. To remove a square, send every move
        that ended there on to wherever the player goes next, and charge it the turns spent there.

        A move from a square may come back to it. If it leaves with chance $p$, it is made $1 / p$
        times on average. Find $p$ by **adding up** the chances of the ways out. Then nothing is
        ever subtracted, so no digits cancel however long the games are, and $p$ is exactly zero
        when there is no way out. That makes the searches unnecessary.
      steps:
        - >-
          For each square, note the chance that a move ends on each other square, and that a move
          takes one turn.
        - >-
          Take the highest square that is left, other than the last. Let $p$ be the chance that a
          move from it ends on a lower square or on the last. If $p = 0$, the square is *doomed*.
        - >-
          For each lower square that moves to it with a chance $q > 0$: if it is doomed, so is that
          square. Otherwise add $q / p$ times its turns and its chances to that square's.
        - >-
          Repeat down to square 0. Return `-1` if that is doomed, and otherwise its turns divided by
          its chance of reaching the last square.
      time: $O(n^3)$. Each removal changes up to $n$ chances of up to $n$ squares.
      space: $O(n^2)$, for the chances.
      solutions:
        - accepted/removing_squares.py
        - accepted/removing_squares.java
        - accepted/removing_squares.cpp
        - accepted/removing_squares.js
  interview:
    - >-
      **Pin down the end of the game.** "Does a roll past the last square win, bounce back, or lose
      the turn?" For the fewest rolls it hardly mattered. Here it changes the answer.
    - >-
      **Write the equation before any code.** "The expected turns from a square are one plus the
      mean over its six outcomes."
    - >-
      **Say why it is not dynamic programming.** "Snakes make cycles, so a memoised recursion would
      call itself for ever. The equations are linear, so I solve them together in $O(n^3)$."
    - >-
      **Know what the easier ways cost.** Simulation gains one digit for a hundred times as many
      games, so it is a good check and a poor answer. Repeating the equations needs more rounds the
      longer the games are.
    - >-
      **Raise the infinite case yourself.** "I would decide that by reachability, and not by
      comparing a pivot with a small number."
  traps:
    - title: Dropping the rolls that pass the end
      input: "[-1,-1]"
      answer: 6
      text: >-
        Five rolls in six lose the turn, so $E_0 = 1 + 5E_0 / 6$. Leave them out, whether you then
        divide by six or by one, and the answer comes out as 1.
    - title: Giving a jump's start the value of its end
      input: "[-1,2,4,-1,-1]"
      answer: 4.5
      text: >-
        It is tempting to write $E_1 = E_2$ and $E_2 = E_4$, which gives 3. But the first ladder
        leaves you standing on 2, and from there you roll. Put the jump into the roll that lands on
        it, and give every square an ordinary equation.
    - title: Asking only whether the game can be won
      input: "[-1,9,-1,2,2,2,2,2,2,-1]"
      answer: -1
      text: >-
        One game in six is won at once, and the rest never end. However small the chance of an
        endless game, it makes the average infinite.
    - title: A pit that no game falls into
      input: "[-1,14,14,14,14,14,14,-1,7,7,7,7,7,7,-1]"
      answer: 1
      text: >-
        From square 7 there is no way out, so the equations of all the squares have no solution. But
        every first roll wins. Leave out the squares that cannot be reached.
    - title: Repeating the equations until they settle
      text: >-
        Let every roll but a six lead back to the start, so that it takes eight sixes in a row to
        win. The answer is 2,015,538, and each round closes only about a millionth of the gap to it.
  edge_cases:
    - title: A short track with no jumps
      input: "[-1,-1,-1,-1,-1,-1,-1]"
      answer: 6
      text: >-
        On every square exactly one roll wins, so the answer is 6 for every length from 2 to 7.
    - title: The start is the pit
      input: "[-1,0,0,0,0,0,0,-1]"
      answer: -1
      text: You never leave square 0.
    - title: The classic board
      text: >-
        With squares 0 to 100 and the usual nine ladders and ten snakes, a game lasts 39.5984 turns
        on average, though it can be won in 7. The [Markov lab](/lab/) lets you change that board
        and watch the figure move.
  follow_ups:
    - title: The chance of winning at all
      text: >-
        Where the answer is `-1`, ask instead how likely a win is. That chance is 1 on the last
        square, 0 on each square with no way to it, and elsewhere the mean over the six rolls:
        another linear system.
    - title: The chance of winning within t turns
      text: >-
        Keep the chance of standing on each square, and spread it over the six rolls $t$ times. This
        needs no equations, and gives the median as well.
  practise_next:
    - title: The same track with a die that obeys you
      problem: fewest-rolls
      text: Replace the mean over six rolls by the minimum, and a queue solves the equations.
