// Calls a solution's constructor and methods with the arguments of the current input.
#pragma once

#include "values.hpp"

// For the line that follows the solution, where a macro may have taken a type's own name.
using _ladder_int = int;
using _ladder_long = long long;
using _ladder_double = double;
using _ladder_bool = bool;
using _ladder_char = char;

namespace _ladder {

// The first of a solution's callables is its constructor.
struct Callable {
    const char* listed_as;
    void (*run)();
};
[[noreturn]] void call_function(const Callable* callables);
[[noreturn]] void call_class(const Callable* callables);

// Where the judge asks for it, the time for which the outermost of these lives is counted.
struct Timed {
    Timed();
    ~Timed();
};

// Nothing is destroyed: the process ends with the case, destructors take time to compile, and the
// object may keep a reference to an argument.
template <class S>
S* object;

template <class T>
T& argument() {
    T& value = *new T();
    _ladder::read(value);
    end_argument();
    return value;
}

void require_length(long long length, long long most, const char* method, const char* name);

template <class T>
void write_first(T& items, long long length, const char* method, const char* name) {
    require_length(length, items.size(), method, name);
    for (long long extra = items.size() - length; extra > 0; extra--) items.pop_back();
    _ladder::write(items);
}

template <class... Parameters>
struct types;

template <class Method, class S, class... Parameters>
struct call_with {
    static constexpr bool is_found =
        requires(S* solution, Parameters&... values) { Method::call(solution, values...); };

    static void run() { Method::template run<S, Parameters...>(object<S>); }
};

template <class T>
struct widened {
    using type = T;
};

template <>
struct widened<int> {
    using type = long long;
};

template <template <class...> class Vector, class T, class Allocator>
struct widened<Vector<T, Allocator>> {
    using type = Vector<typename widened<T>::type>;
};

template <class Method, class S, class Types>
struct call;

// The signature's types are tried first, and then what `#define int long long` makes of them.
template <class Method, class S, class... Parameters>
struct call<Method, S, types<Parameters...>>
    : call_with<Method, S, typename widened<Parameters>::type...> {};

template <class Method, class S, class... Parameters>
    requires call_with<Method, S, Parameters...>::is_found
struct call<Method, S, types<Parameters...>> : call_with<Method, S, Parameters...> {};

}  // namespace _ladder
