// Reads all of /dev/stdin at once.
// verdict: AC
// problem: large

const words = require("fs").readFileSync("/dev/stdin", "utf8").trim().split("\n");
console.log(words.reduce((sum, word) => sum + Number(word), 0));
