class Solution {
public:
    bool isValid(string s) {
        stack<char> awaited;
        for (char bracket : s) {
            switch (bracket) {
                case '(': awaited.push(')'); break;
                case '[': awaited.push(']'); break;
                case '{': awaited.push('}'); break;
                default:
                    if (awaited.empty() || awaited.top() != bracket) return false;
                    awaited.pop();
            }
        }
        return awaited.empty();
    }
};
