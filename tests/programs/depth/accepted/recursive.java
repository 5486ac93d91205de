class Solution {
    public int depth(int n) { return n == 0 ? 0 : depth(n - 1) + 1; }
}
