class Solution {
public:
    bool isValidBST(TreeNode* root) {
        if (!root) {
            return true;
        }
        return allLess(root->left, root->val) && allMore(root->right, root->val) &&
               isValidBST(root->left) && isValidBST(root->right);
    }

private:
    bool allLess(TreeNode* node, int value) {
        return !node ||
               (node->val < value && allLess(node->left, value) && allLess(node->right, value));
    }

    bool allMore(TreeNode* node, int value) {
        return !node ||
               (node->val > value && allMore(node->left, value) && allMore(node->right, value));
    }
};
