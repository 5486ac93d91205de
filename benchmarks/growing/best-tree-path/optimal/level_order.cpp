class Solution {
public:
    int bestPath(TreeNode* root) {
        vector<TreeNode*> order{root};
        for (size_t i = 0; i < order.size(); i++) {
            if (order[i]->left) order.push_back(order[i]->left);
            if (order[i]->right) order.push_back(order[i]->right);
        }
        reverse(order.begin(), order.end());
        map<TreeNode*, int> down;
        int best = INT_MIN;
        for (auto node : order) {
            int l = down[node->left], r = down[node->right];
            best = max(best, l + r + node->val);
            down[node] = max(0, node->val + max(l, r));
        }
        return best;
    }
};
