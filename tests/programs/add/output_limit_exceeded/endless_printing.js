for (;;) console.log("x".repeat(100));
