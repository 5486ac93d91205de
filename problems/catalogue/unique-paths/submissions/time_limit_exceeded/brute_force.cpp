class Solution {
public:
    int uniquePaths(int m, int n) {
        int paths = 0;
        walk(m - 1, n - 1, paths);
        return paths;
    }

private:
    static void walk(int downs, int rights, int& paths) {
        if (downs == 0 && rights == 0) {
            paths++;
        }
        if (downs > 0) {
            walk(downs - 1, rights, paths);
        }
        if (rights > 0) {
            walk(downs, rights - 1, paths);
        }
    }
};
