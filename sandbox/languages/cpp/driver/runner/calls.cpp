// Makes the calls of a case, and sends their results.

#include <cstring>

#include "call.hpp"
#include "driver.hpp"

namespace _ladder {

void call_function(const Callable* callables) {
    callables[0].run();
    callables[1].run();
    write_time();
    finish_case('A', output);
}

// The input is a line of names and a line of their arguments.
void call_class(const Callable* callables) {
    List<const Callable*> calls;
    while (has_item()) {
        Text name = read_text();
        const Callable* called = callables;
        while (called->listed_as != std::string_view(name.start, name.size)) called++;
        calls.push_back(called);
    }
    position += std::strlen("\n[");
    put('[');
    for (Timed timed; const Callable* called : calls) {
        call_number++;
        position = std::strchr(position, '[') + 1;
        argument_index = 0;
        size_t written = output.size();
        called->run();
        if (output.size() == written) write_null();
        put(',');
    }
    close_list();
    write_time();
    finish_case('A', output);
}

void require_length(long long length, long long most, const char* method, const char* name) {
    if (length >= 0 && length <= most) return;
    refuse_with("%s returned %lld, but the new length of %s must be from 0 to %lld.", method, length,
                name, most);
}

}  // namespace _ladder
