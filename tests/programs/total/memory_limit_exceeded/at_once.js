function total(numbers) {
    const block = new Uint8Array(512 << 20).fill(1);
    return _.sum(numbers) * block[1];
}
