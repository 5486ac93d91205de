int main() {
    puts("3");
    return 4;
}
// shows: status 4
