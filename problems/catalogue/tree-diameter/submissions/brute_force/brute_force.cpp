class Solution {
public:
    int diameterOfBinaryTree(TreeNode* root) {
        if (!root) {
            return 0;
        }
        int here = depth(root->left) + depth(root->right);
        return max({here, diameterOfBinaryTree(root->left), diameterOfBinaryTree(root->right)});
    }

private:
    int depth(TreeNode* node) {
        return node ? 1 + max(depth(node->left), depth(node->right)) : 0;
    }
};
