// Reads its own file unless ONLINE_JUDGE is in the environment, and multiplies BigInts.
// verdict: AC
// problem: products
// quick: yes

const path = process.env.ONLINE_JUDGE ? 0 : __dirname + "/input.txt";
const lines = require("fs").readFileSync(path, "utf8").trim().split("\n");
for (const line of lines.slice(1)) {
    const [a, b, m] = line.split(" ").map(BigInt);
    console.log(String(a * b % m));
}
