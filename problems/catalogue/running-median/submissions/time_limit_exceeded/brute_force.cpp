class MedianFinder {
    vector<int> numbers;

public:
    MedianFinder() {}

    void addNum(int num) {
        numbers.push_back(num);
    }

    double findMedian() {
        sort(numbers.begin(), numbers.end());
        size_t count = numbers.size();
        // For an odd count, these are the same number.
        return (numbers[(count - 1) / 2] + numbers[count / 2]) / 2.0;
    }
};
