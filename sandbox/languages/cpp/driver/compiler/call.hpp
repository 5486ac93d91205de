// Calls a solution's method with the arguments of the current input.
#pragma once

#include "values.hpp"

// For the line that follows the solution, where a macro may have taken a type's own name.
using _ladder_int = int;
using _ladder_long = long long;
using _ladder_double = double;
using _ladder_bool = bool;
using _ladder_char = char;

namespace _ladder {

[[noreturn]] void send_answer();

template <class Method, class S, class... Parameters>
struct call_with {
    static constexpr bool is_found =
        requires(S& solution, Parameters&... values) { Method::call(solution, values...); };

    static void run() {
        gather<Parameters...>();
        send_answer();
    }

    // Nothing is destroyed: the process ends with the case, and destructors take time to compile.
    template <class... None, class... Read>
        requires(sizeof...(None) == 0)
    static void gather(Read&... values) {
        S& solution = *new S();
        using Result = decltype(Method::call(solution, values...));
        if constexpr (__is_same(Result, void)) {
            refuse("The method returns nothing. Give it the return type of the starter code.");
        } else {
            _ladder::write(*new auto(Method::call(solution, values...)));
        }
    }

    template <class Next, class... Rest, class... Read>
    static void gather(Read&... values) {
        Next& next = *new Next();
        _ladder::read(next);
        skip_line_end();
        gather<Rest...>(values..., next);
    }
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

// The signature's types are tried first, and then what `#define int long long` makes of them.
template <class Method, class S, class... Parameters>
struct call : call_with<Method, S, typename widened<Parameters>::type...> {};

template <class Method, class S, class... Parameters>
    requires call_with<Method, S, Parameters...>::is_found
struct call<Method, S, Parameters...> : call_with<Method, S, Parameters...> {};

}  // namespace _ladder
