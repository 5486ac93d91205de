#include <bits/stdc++.h>
using namespace std;
int calls;

int main() {
#ifndef ONLINE_JUDGE
    freopen("input.txt", "r", stdin);
#endif
    ios::sync_with_stdio(false);
    int first, second;
    cin >> first >> second;
    cout << (first + second) * ++calls << " ";
}
