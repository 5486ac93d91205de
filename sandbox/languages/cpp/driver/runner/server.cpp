// Takes over the solution's process before its initialisers run, and forks it for each case.
// Each child goes on as any program does: through its initialisers, into `main`.

#include <poll.h>
#include <signal.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cstdlib>
#include <iostream>

#include "driver.hpp"

namespace _ladder {
namespace {

void report_exit(pid_t child) {
    siginfo_t result{};
    waitid(P_PID, child, &result, WEXITED | WNOWAIT);
    send('X', std::to_string(result.si_status + (result.si_code == CLD_EXITED ? 0 : 128)));
}

// Returns in each child, once it has its input. The next child is forked while this one works.
void fork_for_each_input() {
    pid_t running = 0;
    int ended = -1;
    while (true) {
        int has_input[2];
        if (pipe(has_input) < 0) _exit(1);
        pid_t child = fork();
        if (child < 0) _exit(1);
        if (child == 0) {
            setpgid(0, 0);
            set_input(receive());
            if (::write(has_input[1], "!", 1) != 1) _exit(1);
            return begin_case();
        }
        close(has_input[1]);
        pollfd events[] = {{has_input[0], POLLIN, 0}, {ended, POLLIN, 0}};
        poll(events, 2, -1);
        if (!events[0].revents) report_exit(running);
        char mark;
        if (::read(has_input[0], &mark, 1) != 1) _exit(0);
        close(has_input[0]);
        // The judge has measured the last case, since it has sent another.
        if (running) {
            killpg(running, SIGKILL);
            waitpid(running, nullptr, 0);
            close(ended);
        }
        running = child;
        ended = syscall(SYS_pidfd_open, child, 0);
    }
}

[[gnu::constructor]] void serve() {
    const char* channel = std::getenv(CHANNEL_VARIABLE);
    // A case may start its own program again, as some do after raising the stack's limit.
    if (!channel) return;
    connect(std::atoi(channel));
    unsetenv(CHANNEL_VARIABLE);
    static std::ios_base::Init streams;
    install_handlers();
    fork_for_each_input();
}

}  // namespace
}  // namespace _ladder
