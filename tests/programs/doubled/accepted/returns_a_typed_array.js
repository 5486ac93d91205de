const doubled = (numbers) => Int32Array.from(numbers, (number) => 2 * number);
