function total(numbers) {
    for (let line = 0; line < 1000; line++) {
        console.log("x".repeat(86));
        console.error("y".repeat(86));
    }
    return numbers.reduce((sum, number) => sum + number);
}
