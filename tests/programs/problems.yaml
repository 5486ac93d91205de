# The problems that the programs here solve. A program lies at PROBLEM/VERDICT/NAME, and must get
# that verdict. A comment `shows: TEXT` in it names text that its author must be shown.
# A case is [input, answer]; the first is a sample and the others are hidden.
total:
  signature: {name: total, parameters: [{name: numbers, type: "int[]"}], returns: int}
  cases: [["[1,2,3]", "6"], ["[4,5]", "9"], ["[-7,7,10]", "10"]]
doubled:
  signature: {name: doubled, parameters: [{name: numbers, type: "int[]"}], returns: "List<int>"}
  comparison: {mode: any_order}
  cases: [["[1,2,3]", "[2,4,6]"], ["[]", "[]"], ["[9,5]", "[10,18]"]]
reversed:
  signature: {name: reverseList, parameters: [{name: head, type: ListNode}], returns: ListNode}
  cases: [["[1,2,3]", "[3,2,1]"], ["[]", "[]"], ["[5]", "[5]"]]
depth:
  signature: {name: depth, parameters: [{name: n, type: int}], returns: int}
  limits: {time_seconds: 3}
  cases: [["3", "3"], ["100000", "100000"], ["100000", "100000"]]
half:
  signature: {name: half, parameters: [{name: n, type: int}], returns: double}
  comparison: {mode: tolerance, tolerance: 1.0e-6}
  cases: [["5", "2.5"], ["2000000001", "1000000000.5"]]
odd:
  signature: {name: odd, parameters: [{name: numbers, type: "int[]"}], returns: "bool[]"}
  cases: [["[1,2,3]", "[true,false,true]"], ["[]", "[]"]]
route:
  signature: {name: steps, parameters: [{name: n, type: int}], returns: "int[]"}
  rules: |
    def check(args, expected, actual):
        if any(not 1 <= step <= 6 for step in actual):
            raise ValueError("every step must be from 1 to 6")
        if sum(actual) != args[0] or len(actual) != len(expected):
            raise ValueError("that is not a shortest route")
  cases: [["8", "[6,2]"], ["13", "[6,6,1]"]]
add:
  cases: [["1 2", "3\r\n"], ["40 2", "42\r\n"], ["-5 5", "0"]]
