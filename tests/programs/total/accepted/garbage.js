function total(numbers) {
    globalThis.block = new Uint8Array(240 << 20).fill(1);
    return numbers.reduce((sum, number) => sum + number);
}
