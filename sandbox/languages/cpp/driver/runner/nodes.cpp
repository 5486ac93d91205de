// Lists, trees and graphs, to and from the lists that stand for them. Nothing here recurses.

#include <algorithm>
#include <unordered_map>

#include "driver.hpp"
#include "values.hpp"

namespace _ladder {
namespace {

using Positions = std::unordered_map<void*, int, std::hash<void*>, std::equal_to<>,
                                     PlainAllocator<std::pair<void* const, int>>>;

constexpr int NEXT = 0, RANDOM = 1;

// An argument as it was built. A tree has a null for each null of the input.
struct Structure {
    NodeAccess access;
    List<void*> nodes;
    List<int> values;
    List<void*> randoms;

    void add(int value) {
        nodes.push_back(access.make(value));
        values.push_back(value);
    }
    void* at(size_t index) const { return index < nodes.size() ? nodes[index] : nullptr; }
};

[[gnu::init_priority(101)]] List<Structure> arguments;

int read_int() {
    int value;
    read(value);
    return value;
}

void read_levels(Structure& built) {
    while (has_item()) {
        if (read_null()) {
            built.nodes.push_back(nullptr);
            built.values.push_back(0);
        } else {
            built.add(read_int());
        }
    }
    size_t follower = 1;
    for (void* node : built.nodes) {
        for (int link = 0; node && link < built.access.link_count(node); link++) {
            built.access.set_link(node, link, built.at(follower++));
        }
    }
}

void read_graph(Structure& built) {
    List<List<int>> rows;
    read(rows);
    for (size_t number = 1; number <= rows.size(); number++) built.add(number);
    for (size_t index = 0; index < rows.size(); index++) {
        for (size_t link = 0; link < rows[index].size(); link++) {
            built.access.set_link(built.nodes[index], link, built.at(rows[index][link] - 1));
        }
    }
}

void read_random_list(Structure& built) {
    List<int> targets;
    while (has_item()) {
        has_item();
        built.add(read_int());
        has_item();
        targets.push_back(read_null() ? -1 : read_int());
        has_item();
    }
    for (size_t index = 0; index < targets.size(); index++) {
        built.randoms.push_back(built.at(targets[index]));
        built.access.set_link(built.nodes[index], NEXT, built.at(index + 1));
        built.access.set_link(built.nodes[index], RANDOM, built.randoms[index]);
    }
}

// Sorting takes a fraction of the memory of a set.
void require_each_once(List<void*> nodes, Shape shape) {
    std::erase(nodes, nullptr);
    std::sort(nodes.begin(), nodes.end());
    if (std::adjacent_find(nodes.begin(), nodes.end()) == nodes.end()) return;
    refuse(shape == ListNode ? "The ListNode reaches one node twice: it has a cycle."
                             : "The TreeNode reaches one node twice: it has a cycle, or a node with "
                               "two parents.");
}

void write_levels(void* first, const NodeAccess& access) {
    List<void*> nodes{first};
    for (size_t index = 0, count = 0, next_look = 1024; index < nodes.size(); index++) {
        if (!nodes[index]) continue;
        if (++count == next_look) {
            require_each_once(nodes, access.shape);
            require_room(2 * count);
            next_look *= 2;
        }
        for (int link = 0; link < access.link_count(nodes[index]); link++) {
            nodes.push_back(access.link(nodes[index], link));
        }
    }
    require_each_once(nodes, access.shape);
    while (!nodes.empty() && !nodes.back()) nodes.pop_back();
    for (void* node : nodes) {
        if (node) write(access.value(node));
        else write_null();
        put(',');
    }
}

// The nodes of an answer that must be a copy, in the order in which they are reached.
struct Copy {
    const NodeAccess& access;
    Positions originals, positions;
    List<void*> nodes;

    Copy(void* first, const NodeAccess& access) : access(access) {
        for (const Structure& argument : arguments) {
            for (size_t index = 0; index < argument.nodes.size(); index++) {
                originals[argument.nodes[index]] = index;
            }
        }
        if (!first) return;
        if (originals.contains(first)) {
            refuse("The node that was returned is the original, not a copy.");
        }
        add(first);
    }

    bool add(void* node) {
        bool is_new = positions.emplace(node, nodes.size()).second;
        if (is_new) nodes.push_back(node);
        return is_new;
    }

    void* follow(int index, int link, const char* link_name) {
        void* target = access.link(nodes[index], link);
        if (!target || !originals.contains(target)) return target;
        bool is_graph = access.shape == GraphNode;
        const char* noun = is_graph ? "node" : "the node at position";
        refuse_with("In the answer, %s %lld leads through `%s` to %s %d of the input: the original, "
                    "not a copy.",
                    noun, is_graph ? access.value(nodes[index]) : index, link_name, noun,
                    originals[target] + is_graph);
    }
};

void write_graph(void* first, const NodeAccess& access) {
    Copy copy(first, access);
    for (size_t index = 0, links = 0; index < copy.nodes.size(); index++) {
        long long count = access.link_count(copy.nodes[index]);
        require_room(2 * (links += count));
        for (int link = 0; link < count; link++) {
            void* neighbour = copy.follow(index, link, "neighbors");
            if (!neighbour) {
                refuse_with("The neighbors of node %lld hold null.", access.value(copy.nodes[index]));
            }
            copy.add(neighbour);
        }
    }
    List<void*> numbered(copy.nodes.size());
    for (void* node : copy.nodes) {
        long long value = access.value(node), count = numbered.size();
        bool is_in_range = value >= 1 && value <= count;
        if (!is_in_range || numbered[value - 1]) {
            refuse_with("The answer has %lld nodes, which must hold 1 to %lld once each, but %s %lld.",
                        count, count, is_in_range ? "two hold" : "one holds", value);
        }
        numbered[value - 1] = node;
    }
    if (first && first != numbered[0]) {
        refuse_with("Return node 1 of the copy, not node %lld.", access.value(first));
    }
    for (void* node : numbered) {
        put('[');
        for (int link = 0; link < access.link_count(node); link++) {
            write(access.value(access.link(node, link)));
            put(',');
        }
        close_list();
        put(',');
    }
}

void require_unchanged(const Structure& original) {
    const NodeAccess& access = original.access;
    for (size_t index = 0; index < original.randoms.size(); index++) {
        void* node = original.nodes[index];
        const char* field = access.value(node) != original.values[index]         ? "val"
                            : access.link(node, NEXT) != original.at(index + 1)    ? "next"
                            : access.link(node, RANDOM) != original.randoms[index] ? "random"
                                                                                   : nullptr;
        if (field) {
            refuse_with("The original list is left changed, in the `%s` of the node at position %zu. "
                        "Put it back as it was.",
                        field, index);
        }
    }
}

void write_random_list(void* first, const NodeAccess& access) {
    Copy copy(first, access);
    for (size_t index = 0; index < copy.nodes.size(); index++) {
        require_room(index * sizeof "[0,0]");
        void* next = copy.follow(index, NEXT, "next");
        if (next && !copy.add(next)) {
            refuse("The RandomListNode reaches one node twice: it has a cycle.");
        }
    }
    for (size_t index = 0; index < copy.nodes.size(); index++) {
        void* random = copy.follow(index, RANDOM, "random");
        if (random && !copy.positions.contains(random)) {
            refuse_with("The `random` of the node at position %zu points outside the returned list.",
                        index);
        }
        put('[');
        write(access.value(copy.nodes[index]));
        put(',');
        if (random) write(static_cast<long long>(copy.positions[random]));
        else write_null();
        close_list();
        put(',');
    }
    for (const Structure& argument : arguments) require_unchanged(argument);
}

}  // namespace

void* read_nodes(const NodeAccess& access) {
    arguments.resize(argument_index + 1);
    Structure& built = arguments.back() = {access};
    if (access.shape == GraphNode) read_graph(built);
    else if (access.shape == RandomListNode) read_random_list(built);
    else read_levels(built);
    return built.at(0);
}

void write_nodes(void* first, const NodeAccess& access) {
    put('[');
    if (access.shape == GraphNode) write_graph(first, access);
    else if (access.shape == RandomListNode) write_random_list(first, access);
    else write_levels(first, access);
    close_list();
}

void* read_node_of(int owner) {
    const Structure& built = arguments[owner];
    int name = read_int();
    if (built.access.shape == ListNode) return built.at(name);
    for (size_t index = 0; index < built.nodes.size(); index++) {
        if (built.nodes[index] && built.values[index] == name) return built.nodes[index];
    }
    return nullptr;
}

void read_cycle_of(int owner) {
    const Structure& built = arguments[owner];
    if (void* target = read_node_of(owner)) built.access.set_link(built.nodes.back(), NEXT, target);
}

void write_node_of(const void* node, int owner, const char* owner_name) {
    if (!node) return write_null();
    const Structure& built = arguments[owner];
    long long index = std::find(built.nodes.begin(), built.nodes.end(), node) - built.nodes.begin();
    if (!built.at(index)) {
        refuse_with("The node that was returned is not one of the nodes of %s. Return the node "
                    "itself, not a new one with its value.",
                    owner_name);
    }
    write(built.access.shape == ListNode ? index : built.values[index]);
}

}  // namespace _ladder
