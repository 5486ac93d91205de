class Solution {
public:
    bool contains(TreeNode* node, TreeNode* x) {
        if (!node) return false;
        return node == x || contains(node->left, x) || contains(node->right, x);
    }

    TreeNode* lowestCommonAncestor(TreeNode* root, TreeNode* p, TreeNode* q) {
        if (root == p || root == q) return root;
        bool pLeft = contains(root->left, p);
        bool qLeft = contains(root->left, q);
        if (pLeft != qLeft) return root;
        return lowestCommonAncestor(pLeft ? root->left : root->right, p, q);
    }
};
