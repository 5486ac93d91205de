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

template <class Method, class S, class Result, class Owner, class... Parameters>
call_with<Method, S, std::decay_t<Parameters>...> as_declared(Result (Owner::*)(Parameters...));

// The signature's types are tried first. Under `#define int long long` they do not bind, and the
// method's own are taken.
template <class Method, class S, class... Parameters>
struct call : call_with<Method, S, Parameters...> {};

template <class Method, class S, class... Parameters>
    requires(!call_with<Method, S, Parameters...>::is_found) &&
            requires(S& solution, decltype(Method::template address<S>()) method) {
                as_declared<Method, S>(method);
            }
struct call<Method, S, Parameters...>
    : decltype(as_declared<Method, S>(Method::template address<S>())) {};

}  // namespace _ladder
