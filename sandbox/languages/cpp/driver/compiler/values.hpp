// Between the judge's JSON and C++'s values. What is not a template lives in the driver, built once.
#pragma once

#include <string>
#include <type_traits>
#include <vector>

namespace _ladder {

// Steps over the bracket or comma before an item, or over the end of the list.
bool has_item();
void skip_line_end();
void put(char mark);
void close_list();
[[noreturn]] void refuse(const char* reason);

void read(int&);
void read(long long&);
void read(double&);
void read(bool&);
void read(char&);
void read(std::string&);
void read(std::vector<int>&);
void read(std::vector<std::string>&);
void read(std::vector<std::vector<int>>&);
void read(std::vector<std::vector<char>>&);

void write(long long);
void write(double);
void write(bool);
void write(char);
void write(const std::string&);
void write(const char*);

// A node class may be the solution's own, so the driver reaches one through these.
struct NodeAccess {
    int link_count;
    void* (*make)(int value);
    long long (*value)(void* node);
    void* (*link)(void* node, int index);
    void (*set_link)(void* node, int index, void* target);
};
void* read_nodes(const NodeAccess&);
void write_nodes(void* first, const NodeAccess&);

template <class Node>
NodeAccess access_to() {
    constexpr bool is_tree = requires(Node node) { node.left; };
    static constexpr auto link = [](void* node, int index) -> Node*& {
        if constexpr (is_tree) {
            return index ? static_cast<Node*>(node)->right : static_cast<Node*>(node)->left;
        } else {
            return static_cast<Node*>(node)->next;
        }
    };
    return {
        is_tree ? 2 : 1,
        [](int value) -> void* {
            Node* node;
            if constexpr (std::is_default_constructible_v<Node>) node = new Node();
            else node = new Node(value);
            node->val = value;
            return node;
        },
        [](void* node) -> long long { return static_cast<Node*>(node)->val; },
        [](void* node, int index) -> void* { return link(node, index); },
        [](void* node, int index, void* target) { link(node, index) = static_cast<Node*>(target); },
    };
}

template <class T>
void read(T& value) {
    if constexpr (std::is_pointer_v<T>) {
        value = static_cast<T>(read_nodes(access_to<std::remove_pointer_t<T>>()));
    } else {
        while (has_item()) {
            typename T::value_type item;
            _ladder::read(item);
            value.push_back(std::move(item));
        }
    }
}

template <class T>
void write(const T& value) {
    if constexpr (requires { value->val; }) {
        write_nodes(value, access_to<std::remove_pointer_t<T>>());
    } else if constexpr (std::is_arithmetic_v<T>) {
        write(static_cast<std::conditional_t<std::is_integral_v<T>, long long, double>>(value));
    } else if constexpr (requires { value.begin(); }) {
        put('[');
        for (const typename T::value_type& item : value) {
            _ladder::write(item);
            put(',');
        }
        close_list();
    } else {
        refuse("The method's return type is not that of the starter code.");
    }
}

}  // namespace _ladder
