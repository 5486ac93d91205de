struct Solution {
    int total(vector<int>& numbers) {
        atexit([] {});
        auto sum = async(launch::async, [&] { return accumulate(numbers.begin(), numbers.end(), 0); });
        mutex guard;
        unique_lock lock(guard);
        condition_variable().wait_for(lock, 1ms);
        return sum.get();
    }
};
