# problems.yaml explains this file.
class:
  starter: ["", "", "return key > 0;", "return word + word;", "return {number};", "return root->val;"]
  throws_in_the_constructor:
    ['throw runtime_error("no");', "", "return 1;", "return word;", "return {};", "return 0;"]
  crashes_in_wrap:
    ["", "", "return 1;", "return word;", "return {*(volatile int*)8};", "return 0;"]
  exits_in_wrap: ["", "", "return 1;", "return word;", "exit(3);", "return 0;"]
  class_not_declared: "class Solution {};"
  method_not_declared: |
    struct Kit {
        Kit(int, vector<string>) {}
        void pass() {}
        bool delete_(long long) { return true; }
    };
  constructor_not_declared: "class Kit { Kit(int, vector<string>) {} };"
  other_forms_and_own_helpers: |
    #define int long long
    struct Node { string key; Node(string key) : key(key) {} };
    class Kit {
        struct ListNode { unique_ptr<Node> owned; };
        const vector<string>& words;
        ListNode first{make_unique<Node>("")};
    public:
        explicit Kit(int size, const vector<string>& words) : words(words) {}
        Kit(const Kit&) = delete;
        ~Kit() { abort(); }
        int pass() { return 1; }
        static bool delete_(const int& key) { return key > 0; }
        const string& twice(string& word) { return first.owned->key = word + word; }
        vector<int> wrap(int number) const { return {number * (words.at(0) == "a")}; }
        int top(const TreeNode* root) noexcept { return root->val; }
    };
log:
  # The last body but one ends its method early, to declare a field.
  starter: ["", "kept.push_back(number); } vector<int> kept; void unused() {", "return kept;"]
  large_in_sum: ["", "", "return vector<int>(2000000);"]
in_place:
  starter: ["std::reverse(nums.begin(), nums.end());"]
  assigns_a_new_one: |
    struct Solution {
        void reverse(int, vector<int> nums) { std::reverse(nums.begin(), nums.end()); }
    };
list_in_place:
  starter: ["if (head && head->next) head->next = head->next->next;"]
  cycle: ["head->next->next = head;"]
tree_in_place:
  starter: ["swap(root->left, root->right);"]
  cycle: ["root->left = root->right = root;"]
length:
  starter: ["return remove_if(nums.begin(), nums.end(), [](int x) { return x < 0; }) - nums.begin();"]
  negative: ["return -1;"]
  too_long: ["return nums.size() + 1;"]
graph:
  starter:
    - |-
      if (!node) return nullptr;
      unordered_map<Node*, Node*> copies{{node, new Node(node->val)}};
      vector<Node*> waiting{node};
      while (!waiting.empty()) {
          Node* from = waiting.back();
          waiting.pop_back();
          for (Node* to : from->neighbors) {
              if (!copies.count(to)) copies[to] = new Node(to->val), waiting.push_back(to);
              copies[from]->neighbors.push_back(copies[to]);
          }
      }
      return copies[node];
  own_node: |
    class Node {
    public:
        int val;
        vector<Node*> neighbors;
        Node* copy = nullptr;
        Node(int given) { val = given; }
    };
    struct Solution {
        Node* cloneGraph(Node* node) {
            if (node && !node->copy) {
                node->copy = new Node(node->val);
                for (Node* to : node->neighbors) node->copy->neighbors.push_back(cloneGraph(to));
            }
            return node ? node->copy : nullptr;
        }
    };
  original: ["return node;"]
  original_neighbours: ["return new Node(1, node->neighbors);"]
  value_twice: ["return new Node(1, {new Node(1)});"]
  starts_elsewhere: ["return new Node(2, {new Node(1)});"]
  null_neighbour: ["return new Node(1, vector<Node*>(1));"]
random_list:
  starter:
    - |-
      unordered_map<Node*, Node*> copies{{nullptr, nullptr}};
      for (Node* at = head; at; at = at->next) copies[at] = new Node(at->val);
      for (Node* at = head; at; at = at->next) {
          copies[at]->next = copies[at->next];
          copies[at]->random = copies[at->random];
      }
      return copies[head];
  original_random: ["return new Node(7, nullptr, head);"]
  random_outside: ["return new Node(7, nullptr, new Node(7));"]
  changes_the_original: ["head->next = nullptr; return new Node(7);"]
  cycle: ["Node* copy = new Node(7); return copy->next = copy;"]
tree_node:
  starter: ["return parent->left;"]
  new_node: ["return new TreeNode(0);"]
cycle:
  starter: ["while (count--) head = head->next; return head;"]
list_node:
  starter: ["ListNode* gone = node->next; *node = *gone; delete gone;"]
rows:
  starter: ["return {{number}};"]
  huge_row: ["return {vector<int>(20000000)};"]
words:
  starter: ["return {word};"]
list:
  starter: ["return head;"]
  endless: ["for (int x = 0; x < 4500000; x++) head = new ListNode(0, head); return head;"]
