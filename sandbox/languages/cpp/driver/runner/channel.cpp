// The driver's end of the channel to the judge. `send` allocates nothing, so it is safe in a crash.

#include <sys/uio.h>
#include <unistd.h>

#include <cstdlib>

#include "driver.hpp"

namespace _ladder {
namespace {

constexpr size_t HEADER_SIZE = 12;
int channel = -1;

Bytes read_exactly(size_t size) {
    Bytes bytes(size, '\0');
    for (size_t filled = 0; filled < size;) {
        ssize_t count = ::read(channel, bytes.data() + filled, size - filled);
        if (count <= 0) _exit(0);
        filled += count;
    }
    return bytes;
}

}  // namespace

void connect(int descriptor) { channel = descriptor; }

bool is_timed = false;

Bytes receive() {
    Bytes header = read_exactly(HEADER_SIZE);
    is_timed = header[0] == 'S' || header[0] == 'W';
    return read_exactly(std::atol(header.c_str() + 1));
}

void send(char kind, std::string_view payload) {
    char header[HEADER_SIZE] = {kind};
    header[HEADER_SIZE - 1] = '\n';
    for (size_t place = HEADER_SIZE - 2, rest = payload.size(); place > 0; place--, rest /= 10) {
        header[place] = '0' + rest % 10;
    }
    iovec parts[] = {{header, HEADER_SIZE}, {const_cast<char*>(payload.data()), payload.size()}};
    // The socket blocks, so it takes the whole frame or fails.
    if (writev(channel, parts, 2) < 0) _exit(0);
}

}  // namespace _ladder
