const odd = (numbers) => Uint8Array.from(numbers, (number) => number & 1);
