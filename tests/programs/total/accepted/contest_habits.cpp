#pragma GCC optimize("O3,unroll-loops")
#include <bits/stdc++.h>
using namespace std;
#define int long long
#define endl '\n'
#define all(v) (v).begin(), (v).end()
#define S second
#define read(x) cin >> x
#define value 0
#define call 1
#define solution 2

int n, answer, input, output, position, channel, send, result;
static const auto fast = [] {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    return 0;
}();

class Solution {
public:
    int total(vector<int>& numbers) {
#ifndef ONLINE_JUDGE
        return -1;
#endif
        cout << "debug" << endl;
        return answer = accumulate(all(numbers), 0LL);
    }
};

signed main() {
    read(n);
    return 1;
}
