// Stores the solution's library without loading it, then forks a process for each case.

#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cstdlib>

#include "driver.hpp"

namespace _ladder {
namespace {

void store_library(const std::string& library) {
    int file = open(LIBRARY, O_WRONLY | O_CREAT | O_EXCL, 0500);
    if (::write(file, library.data(), library.size()) != ssize_t(library.size())) _exit(1);
    close(file);
}

void report_exit(pid_t child) {
    siginfo_t result{};
    waitid(P_PID, child, &result, WEXITED | WNOWAIT);
    send('X', std::to_string(result.si_status + (result.si_code == CLD_EXITED ? 0 : 128)));
}

// The next child is forked while this one works.
[[noreturn]] void fork_for_each_input() {
    pid_t running = 0;
    int ended = -1;
    while (true) {
        int has_input[2];
        if (pipe(has_input) < 0) _exit(1);
        pid_t child = fork();
        if (child < 0) _exit(1);
        if (child == 0) {
            setpgid(0, 0);
            std::string input = receive();
            if (::write(has_input[1], "!", 1) != 1) _exit(1);
            run_case(input);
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

}  // namespace
}  // namespace _ladder

int main(int, char** arguments) {
    using namespace _ladder;
    connect(std::atoi(arguments[1]));
    install_handlers();
    send('R');
    store_library(receive());
    send('R');
    fork_for_each_input();
}
