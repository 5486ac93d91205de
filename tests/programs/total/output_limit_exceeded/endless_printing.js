function total(numbers) {
    for (;;) console.error(1);
}
