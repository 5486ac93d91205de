sample/1:
  description: Two pairs lie inside the curly one, and another follows it.
  input: s = "{[]()}[]"
  answer: true

sample/2:
  description: Each bracket has a partner, but the square pair crosses the curly one.
  input: s = "[{]}"
  answer: false

sample/3:
  description: The first bracket is never closed.
  input: s = "({}"
  answer: false

secret/one-opening:
  description: The smallest input, with an opening bracket.
  hint: What if the text ends while a bracket is open?
  input: s = "{"
  answer: false

secret/one-closing:
  description: The smallest input, with a closing bracket.
  hint: A closing bracket may come when nothing is open.
  input: s = "}"
  answer: false

secret/back-to-front:
  description: The closing bracket comes first.
  hint: Equal numbers of opening and closing brackets are not enough.
  input: s = "]["
  answer: false

secret/wrong-kinds:
  description: Each bracket is closed by another kind, though the totals agree.
  hint: A bracket can be closed only by its own kind.
  input: s = "(}{][)"
  answer: false

secret/equal-brackets:
  description: A closing bracket follows another of the same kind.
  hint: Two equal brackets do not make a pair.
  input: s = "{))}"
  answer: false

secret/left-open:
  description: The length is even, and two brackets stay open.
  hint: Every closing bracket may be right, and the text still not be valid.
  input: s = "[[()"
  answer: false

secret/closed-too-often:
  description: A valid text is followed by two closing brackets.
  hint: Everything may be closed before the text is over.
  input: s = "[]{}))"
  answer: false

secret/crossing-far-apart:
  description: Two pairs cross, with valid pairs between their brackets.
  hint: Which bracket must be closed next, once an inner pair is done?
  input: s = "({}[{}){}]"
  answer: false

secret/not-symmetrical:
  description: A valid text whose halves are not mirror images.
  hint: The partner of the first bracket need not be the last.
  input: s = "(())[{}{}]"
  answer: true

secret/deepest:
  description: The longest text, with every pair inside the one before.
  hint: Up to 5,000 pairs can be open at once, and the kind of each matters.
  make: (valid_text(rng, LONGEST // 2, 1),)
  answer: true

secret/deep-fault:
  description: The longest text, in which only the outermost pair is wrong.
  hint: Do you still know the first bracket's kind after thousands of others?
  make: ("[" + valid_text(rng, LONGEST // 2 - 1, 1) + ")",)
  answer: false

secret/never-closed:
  description: The longest text, with only opening brackets.
  hint: More than half of the brackets may be opening ones.
  make: ("(" * LONGEST,)
  answer: false

secret/hardened/001:
  description: Adds variety in size, in answer and in the mutants killed.
  input: s = "{}"
  answer: true

secret/hardened/002:
  description: Adds variety in size, in answer and in the mutants killed.
  input: s = "[{[]}{{{}()}}[]]{}{{}}[]{}{()}"
  answer: true

secret/hardened/003:
  description: Adds variety in size, in answer and in the mutants killed.
  input: s = "()){[[[]][]([()({[{}]({}[]({{()[]}}))})])]})]})({[(("
  answer: false

secret/hardened/004:
  description: Adds variety in size, in answer and in the mutants killed.
  input: s = "{[]}[]()(){()[[{[][]}[][{}]]]}({[]}){[]{}}(({}))[](){}(){}([][[]])()(([({})])){{}}[()()]{}"
  answer: true

secret/hardened/005:
  description: Adds variety in size, in answer and in the mutants killed.
  input: s = "[[{(({{(([[{{{(({[[[[{[({[{[{(([{({(({{([([[{{{((({({[{({{(([{({{[[({{(([{{[{{{{}}}}]}}]))}})]]}})}]))}})}]})})))}}}]])])}}))})}]))}]}]})]}]]]]}))}}}]]))}}))}]]"
  answer: true

secret/hardened/006:
  description: Adds variety in size, in answer and in the mutants killed.
  input: s = "[({{[[[(([[[[(([[[{((((({{([({[{[([([([[[((({({(([({{{{([[({{([])}})]])}}[({{[[[(([[[[(([[[{((((({{([({[{[([([([[[((({({(([({{{{([[({{([])}})]])}}}})]))})})))]]])])])]}]})])}})))))}]]]))]]]]))]]]}})]}})]))})})))]]])])])]}]})])}})))))}]]]))]]]]))]]]}})]"
  answer: true
