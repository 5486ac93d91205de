class Solution {
    bool path(TreeNode* n, TreeNode* x, vector<TreeNode*>& out) {
        if (!n) return false;
        out.push_back(n);
        if (n == x || path(n->left, x, out) || path(n->right, x, out)) return true;
        out.pop_back();
        return false;
    }
public:
    TreeNode* lowestCommonAncestor(TreeNode* root, TreeNode* p, TreeNode* q) {
        vector<TreeNode*> a, b;
        path(root, p, a);
        path(root, q, b);
        size_t i = 0;
        while (i < a.size() && i < b.size() && a[i] == b[i]) i++;
        return a[i - 1];
    }
};
