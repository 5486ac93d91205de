class Solution {
public:
    int maxPathSum(TreeNode* root) {
        int best = root->val + largest(root->left, 0) + largest(root->right, 0);
        for (TreeNode* child : {root->left, root->right}) {
            if (child) {
                best = max(best, maxPathSum(child));
            }
        }
        return best;
    }

private:
    // The largest that a running sum gets on any way down from here.
    int largest(TreeNode* node, int soFar) {
        if (!node) {
            return soFar;
        }
        int total = soFar + node->val;
        return max({soFar, largest(node->left, total), largest(node->right, total)});
    }
};
