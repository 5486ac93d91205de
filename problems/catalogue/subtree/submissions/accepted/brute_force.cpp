class Solution {
public:
    bool isSubtree(TreeNode* root, TreeNode* subRoot) {
        if (!root) {
            return false;
        }
        if (equal(root, subRoot)) {
            return true;
        }
        return isSubtree(root->left, subRoot) || isSubtree(root->right, subRoot);
    }

private:
    bool equal(TreeNode* a, TreeNode* b) {
        if (a && b) {
            return a->val == b->val && equal(a->left, b->left) && equal(a->right, b->right);
        }
        return !a && !b;
    }
};
