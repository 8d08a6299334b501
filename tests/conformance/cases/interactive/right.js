// Talks through readline, over pipes.
// verdict: AC
// problem: dialogue

let asked = 0;
require("readline")
    .createInterface({input: process.stdin})
    .on("line", () => console.log(asked++ ? "5" : "again"));
