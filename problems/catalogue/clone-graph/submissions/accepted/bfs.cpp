class Solution {
public:
    Node* cloneGraph(Node* node) {
        if (!node) {
            return nullptr;
        }
        // It is also the visited set: a node joins the queue when it gets its copy.
        unordered_map<Node*, Node*> copies{{node, new Node(node->val)}};
        queue<Node*> waiting;
        waiting.push(node);
        while (!waiting.empty()) {
            Node* current = waiting.front();
            waiting.pop();
            for (Node* neighbor : current->neighbors) {
                if (!copies.count(neighbor)) {
                    copies[neighbor] = new Node(neighbor->val);
                    waiting.push(neighbor);
                }
                copies[current]->neighbors.push_back(copies[neighbor]);
            }
        }
        return copies[node];
    }
};
