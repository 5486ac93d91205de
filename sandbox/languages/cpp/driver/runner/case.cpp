// Ends a case, in the process that was forked for it: with its answer, or a report of its crash.

#include <cxxabi.h>
#include <dlfcn.h>
#include <execinfo.h>
#include <signal.h>
#include <sys/auxv.h>
#include <ucontext.h>
#include <unistd.h>

#include <cstdio>
#include <cstdlib>
#include <exception>
#include <iostream>
#include <new>
#include <typeinfo>

#include "driver.hpp"

namespace _ladder {
namespace {

constexpr int TRACED_CALLS = 48;
constexpr long NEAR_THE_STACK_POINTER = 1 << 16;

pid_t case_process = 0;
void* program_base = nullptr;
char signal_stack[1 << 17];

void flush_prints() {
    std::cout.flush();
    std::fflush(nullptr);
}

// The judge turns the addresses into line numbers. In a signal's trace, `exact` is no return address.
[[noreturn]] void report_crash(const char* cause, const char* detail, void* exact = nullptr) {
    static char report[4096];
    int length = std::snprintf(report, 3000, "%s%.2000s\nAddresses:", cause, detail);
    void* calls[TRACED_CALLS];
    for (int index = 0, count = backtrace(calls, TRACED_CALLS); index < count; index++) {
        Dl_info place;
        if (dladdr(calls[index], &place) && place.dli_fbase == program_base) {
            long offset = (char*)calls[index] - (char*)place.dli_fbase - (calls[index] != exact);
            length += std::sprintf(report + length, " 0x%lx", offset);
        }
    }
    finish_case('E', {report, size_t(length)});
}

void on_signal(int number, siginfo_t* signal, void* context) {
    const mcontext_t& machine = static_cast<ucontext_t*>(context)->uc_mcontext;
#if defined(__x86_64__)
    long instruction = machine.gregs[REG_RIP], stack = machine.gregs[REG_RSP];
#else
    long instruction = machine.pc, stack = machine.sp;
#endif
    const char* cause = "Segmentation fault: an index out of range, or a bad pointer.";
    if (number == SIGTERM) {
        // The next case's process gets the signal too. Its end would end this one too soon.
        if (!case_process) return;
        flush_prints();
        _exit(128 + number);
    } else if (number == SIGFPE) {
        cause = "Arithmetic error: an integer was divided by zero.";
    } else if (number == SIGABRT) {
        cause = "Aborted: a failed assertion, or memory damaged by a write out of range.";
    } else if (number == SIGILL || number == SIGTRAP) {
        cause = "A function reached its end without a return, or used a null pointer.";
    } else if (std::labs(long(signal->si_addr) - stack) < NEAR_THE_STACK_POINTER) {
        cause = "Stack overflow: the recursion is too deep, or does not end.";
    }
    report_crash(cause, "", reinterpret_cast<void*>(instruction));
}

[[noreturn]] void on_uncaught_exception() {
    std::type_info* type = abi::__cxa_current_exception_type();
    if (!type) std::abort();
    Bytes text = abi::__cxa_demangle(type->name(), nullptr, nullptr, nullptr) ?: type->name();
    try {
        throw;
    } catch (const std::bad_array_new_length&) {
    } catch (const std::bad_alloc&) {
        finish_case('M', "");
    } catch (const std::exception& error) {
        text = text + ": " + error.what();
    } catch (...) {
    }
    report_crash("Uncaught exception ", text.c_str());
}

// The server sees an exit for itself, but not in which call it came.
void report_exit_in_call(int status, void*) {
    if (!call_number || getpid() != case_process) return;
    char words[32];
    std::snprintf(words, sizeof words, "%d %d", status & 0xFF, call_number);
    finish_case('X', words);
}

}  // namespace

int call_number = 0;

void install_handlers() {
    void* call;
    backtrace(&call, 1);  // Its first use loads a library, which a crash could not.
    Dl_info program;
    dladdr(reinterpret_cast<void*>(getauxval(AT_ENTRY)), &program);
    program_base = program.dli_fbase;
    stack_t stack{signal_stack, 0, sizeof signal_stack};
    sigaltstack(&stack, nullptr);
    struct sigaction action {};
    action.sa_sigaction = on_signal;
    action.sa_flags = SA_SIGINFO | SA_ONSTACK | SA_RESETHAND | SA_RESTART;
    for (int number : {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGTRAP, SIGABRT, SIGTERM}) {
        sigaction(number, &action, nullptr);
    }
    std::set_terminate(on_uncaught_exception);
    on_exit(report_exit_in_call, nullptr);
}

void finish_case(char kind, std::string_view payload) {
    flush_prints();
    if (getpid() == case_process) {
        static char words[8192];
        if (call_number && (kind == 'E' || kind == 'V' || kind == 'T')) {
            std::snprintf(words, sizeof words, "In call %d:\n%.*s", call_number,
                          int(payload.size()), payload.data());
            payload = words;
        }
        send(kind, payload);
        // Stays, with all its threads stopped, until the judge has measured it.
        kill(case_process, SIGSTOP);
    }
    _exit(0);
}

void begin_case() { case_process = getpid(); }

}  // namespace _ladder
