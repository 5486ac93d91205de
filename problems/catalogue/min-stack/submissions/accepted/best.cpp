class MinStack {
    // A number, with the smallest of it and all those below it.
    struct Entry {
        int value, smallest;
    };

    stack<Entry> entries;

public:
    void push(int val) { entries.push({val, entries.empty() ? val : min(val, getMin())}); }

    void pop() { entries.pop(); }

    int top() { return entries.top().value; }

    int getMin() { return entries.top().smallest; }
};
