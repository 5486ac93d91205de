class Solution {
public:
    int evalRPN(vector<string>& tokens) {
        stack<int> values;
        for (const string& token : tokens) {
            // Even a negative number ends in a digit.
            if (isdigit(token.back())) {
                values.push(stoi(token));
                continue;
            }
            int right = values.top();
            values.pop();
            // The result takes the place of the left operand.
            switch (token[0]) {
                case '+': values.top() += right; break;
                case '-': values.top() -= right; break;
                case '*': values.top() *= right; break;
                case '/': values.top() /= right; break;
            }
        }
        return values.top();
    }
};
