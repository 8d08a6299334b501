// Starts with a byte order mark, has Windows line ends, and returns at the top level.
// verdict: AC
// problem: products

const [t, ...v] = require("fs").readFileSync(0).toString().trim().split(/\s+/).map(BigInt);
// Ένα ερώτημα κάθε τρεις αριθμούς.
for (let i = 0;; i += 3) {
    if (i == 3n * t)
        return;
    console.log("%s", (v[i] * v[i + 1] % v[i + 2]).toString());
}
