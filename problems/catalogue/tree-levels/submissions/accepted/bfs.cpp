#include <queue>
#include <vector>

class Solution {
public:
    std::vector<std::vector<int>> treeLevels(TreeNode* root) {
        std::vector<std::vector<int>> levels;
        std::queue<TreeNode*> queue;
        if (root) {
            queue.push(root);
        }
        while (!queue.empty()) {
            // Here the queue holds one whole level, so count it before any child joins.
            std::vector<int>& level = levels.emplace_back();
            for (int remaining = queue.size(); remaining > 0; --remaining) {
                const TreeNode* node = queue.front();
                queue.pop();
                level.push_back(node->val);
                if (node->left) {
                    queue.push(node->left);
                }
                if (node->right) {
                    queue.push(node->right);
                }
            }
        }
        return levels;
    }
};
