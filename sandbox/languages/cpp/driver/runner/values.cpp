// Reads the judge's canonical JSON (ASCII, no spaces, of the right type) and writes the answer.

#include "containers.hpp"

#include "call.hpp"

#include <charconv>
#include <cmath>
#include <cstdlib>
#include <cstring>
#include <unordered_set>
#include <utility>

#include "driver.hpp"

namespace _ladder {
namespace {

using Nodes = std::vector<void*, PlainAllocator<void*>>;

const char* position = nullptr;
// Made before the server starts, since its constructor does not return until there is a case.
[[gnu::init_priority(101)]] Bytes input, text, output;

unsigned read_code_unit() {
    unsigned unit = 0;
    std::from_chars(position, position + 4, unit, 16);
    position += 4;
    return unit;
}

void append_code_point() {
    unsigned code = read_code_unit();
    if (code >= 0xD800 && code < 0xDC00) {
        position += 2;
        code = 0x10000 + ((code - 0xD800) << 10) + (read_code_unit() - 0xDC00);
    }
    int trailing = (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
    text += char((trailing ? 0xFF80 >> trailing : 0) | code >> 6 * trailing);
    while (trailing--) text += char(0x80 | (code >> 6 * trailing & 0x3F));
}

template <class Number>
void write_number(Number value) {
    char digits[32];
    output.append(digits, std::to_chars(digits, digits + sizeof digits, value).ptr);
}

}  // namespace

void set_input(Bytes received) {
    input = std::move(received);
    position = input.c_str();
}

void send_answer() { finish_case('A', output); }
void refuse(const char* reason) { finish_case('V', reason); }

bool has_item() {
    char mark = *position++;
    if (mark == '[' && *position == ']') mark = *position++;
    return mark != ']' && mark != '\0';
}

void skip_line_end() { position++; }

void read(long long& value) { position = std::from_chars(position, position + 21, value).ptr; }
void read(int& value) { position = std::from_chars(position, position + 12, value).ptr; }
void read(double& value) { value = std::strtod(position, const_cast<char**>(&position)); }

void read(bool& value) {
    value = *position == 't';
    position += value ? 4 : 5;
}

void read(char& value) { value = *read_text().start; }

Text read_text() {
    text.clear();
    for (position++; *position != '"' && *position != '\0';) {
        char letter = *position++;
        if (letter != '\\') {
            text += letter;
        } else if ((letter = *position++) == 'u') {
            append_code_point();
        } else {
            size_t index = std::string_view("bfnrt").find(letter);
            text += index == std::string_view::npos ? letter : "\b\f\n\r\t"[index];
        }
    }
    position++;
    return {text.data(), text.size()};
}

void read(std::string& value) { read<>(value); }
void read(std::vector<int>& value) { read<>(value); }
void read(std::vector<std::string>& value) { read<>(value); }
void read(std::vector<std::vector<int>>& value) { read<>(value); }
void read(std::vector<std::vector<char>>& value) { read<>(value); }

void* read_nodes(const NodeAccess& access) {
    Nodes nodes;
    while (has_item()) {
        if (*position == 'n') {
            position += std::strlen("null");
            nodes.push_back(nullptr);
        } else {
            int value;
            read(value);
            nodes.push_back(access.make(value));
        }
    }
    size_t follower = 1;
    for (void* node : nodes) {
        for (int link = 0; node && link < access.link_count; link++, follower++) {
            access.set_link(node, link, follower < nodes.size() ? nodes[follower] : nullptr);
        }
    }
    return nodes.empty() ? nullptr : nodes[0];
}

void put(char mark) { output += mark; }

void close_list() {
    if (output.back() == ',') output.pop_back();
    output += ']';
}

void write(long long value) { write_number(value); }
void write(bool value) { output += value ? "true" : "false"; }
void write(char value) { write_text({&value, 1}); }
void write(const char* value) { write_text({value, std::strlen(value)}); }

void write(double value) {
    if (std::isnan(value)) output += "NaN";
    else if (std::isinf(value)) output += value < 0 ? "-Infinity" : "Infinity";
    else write_number(value);
}

void write_text(Text value) {
    output += '"';
    for (unsigned char letter : std::string_view(value.start, value.size)) {
        if (letter < ' ' || letter == '"' || letter == '\\') {
            output += {'\\', 'u', '0', '0', char('0' + letter / 16), "0123456789abcdef"[letter % 16]};
        } else {
            output += letter;
        }
    }
    output += '"';
}

void write_nodes(void* first, const NodeAccess& access) {
    Nodes nodes{first};
    std::unordered_set<void*, std::hash<void*>, std::equal_to<>, PlainAllocator<void*>> seen;
    for (size_t index = 0; index < nodes.size(); index++) {
        void* node = nodes[index];
        if (node && !seen.insert(node).second) {
            refuse(access.link_count == 1 ? "The ListNode that was returned reaches one node twice."
                                          : "The TreeNode that was returned reaches one node twice.");
        }
        for (int link = 0; node && link < access.link_count; link++) {
            nodes.push_back(access.link(node, link));
        }
    }
    while (!nodes.empty() && !nodes.back()) nodes.pop_back();
    put('[');
    for (void* node : nodes) {
        if (node) write(access.value(node));
        else output += "null";
        put(',');
    }
    close_list();
}

}  // namespace _ladder
