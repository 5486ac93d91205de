class Solution {
public:
    TreeNode* lowestCommonAncestor(TreeNode* root, TreeNode* p, TreeNode* q) {
        while (true) {
            if (holds(root->left, p) && holds(root->left, q)) {
                root = root->left;
            } else if (holds(root->right, p) && holds(root->right, q)) {
                root = root->right;
            } else {
                return root;
            }
        }
    }

private:
    bool holds(TreeNode* node, TreeNode* target) {
        return node && (node == target || holds(node->left, target) || holds(node->right, target));
    }
};
