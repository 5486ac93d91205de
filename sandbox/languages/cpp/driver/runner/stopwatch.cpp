// Times a solution's calls alone, without the reading of its input or the writing of its answer.

#include <time.h>

#include <cstdio>

#include "call.hpp"
#include "driver.hpp"

namespace _ladder {
namespace {

long long nanoseconds = 0;
int depth = 0;

long long cpu_time() {
    timespec now;
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &now);
    return now.tv_sec * 1'000'000'000LL + now.tv_nsec;
}

}  // namespace

Timed::Timed() {
    if (!is_timed || depth++) return;
    cpu_time();  // Its first use after a fork takes page faults.
    nanoseconds -= cpu_time();
}

Timed::~Timed() {
    if (is_timed && !--depth) nanoseconds += cpu_time();
}

void write_time() {
    if (!is_timed) return;
    char line[32];
    output.append(line, std::snprintf(line, sizeof line, "\n%lld", nanoseconds));
}

}  // namespace _ladder
