#include <unistd.h>
struct Solution {
    int total(vector<int>& numbers) { return sleep(60); }
};
// shows: asleep
