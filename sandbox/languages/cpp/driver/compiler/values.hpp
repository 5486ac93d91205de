// Between the judge's JSON and C++'s values. What is not a template lives in the driver, built once.
// Nothing of the library is included, since its names and settings are the solution's to choose.
#pragma once

#include "nodes.hpp"

namespace _ladder {

struct Text {
    const char* start;
    decltype(sizeof 0) size;
};

// Steps over the bracket or comma before an item, or over the end of the list.
bool has_item();
void end_argument();
void put(char mark);
void close_list();
[[noreturn]] void refuse(const char* reason);

void read(int&);
void read(long long&);
void read(double&);
void read(bool&);
void read(char&);
// Lasts until the next text is read.
Text read_text();

void write(long long);
void write(double);
void write(bool);
void write(char);
void write(const char*);
void write_text(Text);

template <class T>
concept is_text = requires { T::npos; };

template <class Node>
void read(Node*& first) {
    first = static_cast<Node*>(read_nodes(access_to<Node>()));
}

template <class T>
void read(T& value) {
    if constexpr (is_text<T>) {
        Text text = read_text();
        value.assign(text.start, text.size);
    } else {
        while (has_item()) {
            typename T::value_type item;
            _ladder::read(item);
            value.push_back(static_cast<typename T::value_type&&>(item));
        }
    }
}

template <class Node>
void write_from(Node* first) {
    write_nodes(first, access_to<Node>());
}

template <class T>
void write(const T& value) {
    constexpr bool is_number = !__is_class(T) && !__is_enum(T) && requires { value * 1; };
    if constexpr (requires { value->val; }) {
        _ladder::write_from(value);
    } else if constexpr (is_number && requires { value % 2; }) {
        write(static_cast<long long>(value));
    } else if constexpr (is_number) {
        write(static_cast<double>(value));
    } else if constexpr (is_text<T>) {
        write_text({value.data(), value.size()});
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
