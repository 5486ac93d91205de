// What the parts of the driver ask of each other.
#pragma once

#include <string>
#include <string_view>

namespace _ladder {

inline constexpr const char* LIBRARY = "/tmp/solution.so";

// channel.cpp
void connect(int descriptor);
std::string receive();
void send(char kind, std::string_view payload = {});

// values.cpp
void begin_case(const std::string& input);
const std::string& answer();

// case.cpp
void install_handlers();
[[noreturn]] void run_case(const std::string& input);
[[noreturn]] void finish_case(char kind, std::string_view payload);

}  // namespace _ladder
