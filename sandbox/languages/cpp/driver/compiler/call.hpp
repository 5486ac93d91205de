// Calls a solution's method with the arguments of the current input.
#pragma once

#include "values.hpp"

using _ladder_entry = void (*)();

namespace _ladder {

template <class Method, class S, class... Parameters>
struct call_with {
    static constexpr bool is_found =
        requires(S& solution, Parameters&... values) { Method::call(solution, values...); };

    static void run() { gather<Parameters...>(); }

    // Nothing is destroyed: the process ends with the case, and destructors take time to compile.
    template <class... None, class... Read>
        requires(sizeof...(None) == 0)
    static void gather(Read&... values) {
        S& solution = *new S();
        using Result = decltype(Method::call(solution, values...));
        if constexpr (std::is_void_v<Result>) {
            refuse("The method returns nothing. Give it the return type of the starter code.");
        } else {
            _ladder::write(*new std::decay_t<Result>(Method::call(solution, values...)));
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
    using type = std::conditional_t<std::is_same_v<T, int>, long long, T>;
};

template <class T>
struct widened<std::vector<T>> {
    using type = std::vector<typename widened<T>::type>;
};

// The signature's types are tried first, and then what `#define int long long` makes of them.
template <class Method, class S, class... Parameters>
using call = std::conditional_t<call_with<Method, S, Parameters...>::is_found,
                                call_with<Method, S, Parameters...>,
                                call_with<Method, S, typename widened<Parameters>::type...>>;

}  // namespace _ladder
