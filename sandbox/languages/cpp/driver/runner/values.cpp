// Reads the judge's canonical JSON (ASCII, no spaces, of the right type) and writes the answer.

#include "containers.hpp"

#include "values.hpp"

#include <charconv>
#include <cmath>
#include <cstdarg>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <utility>

#include "driver.hpp"

namespace _ladder {

const char* position = nullptr;
int argument_index = 0;
// Made before the server starts, since its constructor does not return until there is a case.
[[gnu::init_priority(101)]] Bytes output;

namespace {

[[gnu::init_priority(101)]] Bytes input, text;
size_t most_bytes = 0;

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
    most_bytes = std::strtoull(input.c_str(), const_cast<char**>(&position), 10);
    if (*position) position++;
}

void refuse(const char* reason) { finish_case('V', reason); }

void refuse_with(const char* format, ...) {
    char reason[1000];
    va_list parts;
    va_start(parts, format);
    std::vsnprintf(reason, sizeof reason, format, parts);
    va_end(parts);
    refuse(reason);
}

void require_room(size_t bytes) {
    if (output.size() + bytes > most_bytes) finish_case('T', "");
}

bool has_item() {
    char mark = *position++;
    if (mark == '[' && *position == ']') mark = *position++;
    return mark != ']' && mark != '\0';
}

void end_argument() {
    position++;
    argument_index++;
}

bool read_null() {
    if (*position != 'n') return false;
    position += std::strlen("null");
    return true;
}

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

void put(char mark) {
    require_room(1);
    output += mark;
}

void close_list() {
    if (output.back() == ',') output.pop_back();
    output += ']';
}

void write_null() { output += "null"; }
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
    require_room(value.size);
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

}  // namespace _ladder
