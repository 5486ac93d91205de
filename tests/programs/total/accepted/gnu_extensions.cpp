#include <ext/pb_ds/assoc_container.hpp>
using namespace __gnu_pbds;

class Solution {
public:
    int total(vector<int>& numbers) {
        tree<int, null_type, less<int>, rb_tree_tag, tree_order_statistics_node_update> ordered;
        for (int number : numbers) ordered.insert(number);
        int sum = 0;
        for (size_t rank = 0; rank < ordered.size(); rank++) sum += *ordered.find_by_order(rank);
        return sum;
    }
};
