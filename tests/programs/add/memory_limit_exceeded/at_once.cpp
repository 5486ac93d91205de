vector<char> block(512 << 20, 1);
int main() {}
