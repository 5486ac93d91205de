// What the parts of the driver ask of each other.
#pragma once

#include <cstdlib>
#include <new>
#include <string>
#include <string_view>
#include <vector>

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
template <class T>
using List = std::vector<T, PlainAllocator<T>>;

// channel.cpp
void connect(int descriptor);
Bytes receive();
// Whether the last frame asked for the time of its calls.
extern bool is_timed;
void send(char kind, std::string_view payload = {});

// values.cpp
extern const char* position;
// Among the arguments of the current call, from 0.
extern int argument_index;
extern Bytes output;
void set_input(Bytes received);
// Steps over a null, if that is what comes next.
bool read_null();
void write_null();
// Ends the case if so many more bytes would make the answer too large.
void require_room(size_t bytes);
[[noreturn, gnu::format(printf, 1, 2)]] void refuse_with(const char* format, ...);

// stopwatch.cpp
void write_time();

// case.cpp
// Of a class's calls, from 1; otherwise 0.
extern int call_number;
void install_handlers();
void begin_case();
[[noreturn]] void finish_case(char kind, std::string_view payload);

}  // namespace _ladder
