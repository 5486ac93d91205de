// Copies a file to standard output. The system's own tool for that may need /proc.

#include <fcntl.h>
#include <unistd.h>

int main(int, char** arguments) {
    static char block[1 << 16];
    int file = open(arguments[1], O_RDONLY);
    while (ssize_t count = read(file, block, sizeof block)) {
        if (count < 0 || write(STDOUT_FILENO, block, count) != count) return 1;
    }
}
