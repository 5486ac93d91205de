function total(numbers) {
    const blocks = [];
    while (blocks.length < 512 << 4) blocks.push(new Array(1 << 13).fill(0.5));
    return _.sum(numbers);
}
