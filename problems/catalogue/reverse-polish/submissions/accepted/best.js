const OPERATIONS = {
  "+": (left, right) => left + right,
  "-": (left, right) => left - right,
  "*": (left, right) => left * right,
  // Not Math.floor, which rounds a negative quotient away from zero.
  "/": (left, right) => Math.trunc(left / right),
};

/**
 * @param {string[]} tokens
 * @return {number}
 */
function evalRPN(tokens) {
  const values = [];
  for (const token of tokens) {
    if (token in OPERATIONS) {
      const right = values.pop();
      const left = values.pop();
      values.push(OPERATIONS[token](left, right));
    } else {
      values.push(Number(token));
    }
  }
  return values.pop();
}
