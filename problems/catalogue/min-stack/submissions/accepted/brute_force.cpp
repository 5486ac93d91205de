class MinStack {
    vector<int> numbers;

public:
    void push(int val) { numbers.push_back(val); }

    void pop() { numbers.pop_back(); }

    int top() { return numbers.back(); }

    int getMin() {
        int smallest = numbers.front();
        for (int number : numbers) smallest = min(smallest, number);
        return smallest;
    }
};
