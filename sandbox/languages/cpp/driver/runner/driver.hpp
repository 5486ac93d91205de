// What the parts of the driver ask of each other.
#pragma once

#include <cstdlib>
#include <new>
#include <string>
#include <string_view>

namespace _ladder {

// Tells the solution's process which descriptor is the channel.
inline constexpr const char* CHANNEL_VARIABLE = "LADDER_CHANNEL";

// `operator new` may be the solution's own: not yet initialised, or with room for its needs alone.
template <class T>
struct PlainAllocator {
    using value_type = T;

    PlainAllocator() = default;
    template <class Other>
    PlainAllocator(const PlainAllocator<Other>&) {}
    bool operator==(const PlainAllocator&) const = default;

    T* allocate(size_t count) {
        return static_cast<T*>(std::malloc(count * sizeof(T))) ?: throw std::bad_alloc();
    }
    void deallocate(T* block, size_t) { std::free(block); }
};
using Bytes = std::basic_string<char, std::char_traits<char>, PlainAllocator<char>>;

// channel.cpp
void connect(int descriptor);
Bytes receive();
void send(char kind, std::string_view payload = {});

// values.cpp
void set_input(Bytes received);

// case.cpp
void install_handlers();
void begin_case();
[[noreturn]] void finish_case(char kind, std::string_view payload);

}  // namespace _ladder
