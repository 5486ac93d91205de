class Solution {
public:
    int maxPathSum(TreeNode* root) {
        best = root->val;
        bestArm(root);
        return best;
    }

private:
    int best = 0;

    // The largest sum of a path that starts at this node and runs down.
    int bestArm(TreeNode* node) {
        if (!node) {
            return 0;
        }
        int left = max(bestArm(node->left), 0);
        int right = max(bestArm(node->right), 0);
        // A path that turns here uses both sides. One that goes on upwards can use only one.
        best = max(best, node->val + left + right);
        return node->val + max(left, right);
    }
};
