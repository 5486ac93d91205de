class Solution {
public:
    bool isValidBST(TreeNode* root) {
        // A node may hold any int, so the first limits must lie beyond them all.
        return fits(root, LLONG_MIN, LLONG_MAX);
    }

private:
    bool fits(TreeNode* node, long long low, long long high) {
        if (!node) {
            return true;
        }
        if (node->val <= low || node->val >= high) {
            return false;
        }
        return fits(node->left, low, node->val) && fits(node->right, node->val, high);
    }
};
