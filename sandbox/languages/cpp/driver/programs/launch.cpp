// Waits in the sandbox for a solution, and becomes it once its first input has come.

#include <fcntl.h>
#include <link.h>
#include <poll.h>
#include <sys/mman.h>
#include <unistd.h>

#include <cstdlib>

#include "../runner/driver.hpp"

namespace {

// The kernel answers a program whose globals it cannot map with a mere segmentation fault.
bool has_room_for_globals(const char* path) {
    int file = open(path, O_RDONLY | O_CLOEXEC);
    ElfW(Ehdr) header{};
    ElfW(Phdr) segment{};
    size_t size = 0;
    pread(file, &header, sizeof header, 0);
    for (int index = 0; index < header.e_phnum; index++) {
        pread(file, &segment, sizeof segment, header.e_phoff + index * sizeof segment);
        size += segment.p_memsz;
    }
    void* room = mmap(nullptr, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    return room != MAP_FAILED && munmap(room, size) == 0;
}

}  // namespace

int main(int, char** arguments) {
    using namespace _ladder;
    pollfd channel{std::atoi(arguments[1]), POLLIN, 0};
    connect(channel.fd);
    send('R');
    Bytes path = receive();
    send('R');
    // Merely starting a program can run code of its own, which must not happen off the clock.
    poll(&channel, 1, -1);
    if (!has_room_for_globals(path.c_str())) {
        receive();
        send('M');
        return 0;
    }
    setenv(CHANNEL_VARIABLE, arguments[1], true);
    execl(path.c_str(), path.c_str(), nullptr);
    return 127;
}
