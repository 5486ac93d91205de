#include <stdio.h>
int main(int count, char** arguments) {
    int first, second;
    while (scanf("%d %d", &first, &second) == 2) printf("%d\n", first + second);
    return 0;
}
