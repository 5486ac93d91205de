class Solution {
public:
    int kthSmallest(TreeNode* root, int k) {
        stack<TreeNode*> waiting;  // Nodes whose left subtrees must be counted first.
        TreeNode* node = root;
        while (true) {
            while (node) {
                waiting.push(node);
                node = node->left;
            }
            node = waiting.top();
            waiting.pop();
            k--;
            if (k == 0) {
                return node->val;
            }
            node = node->right;
        }
    }
};
