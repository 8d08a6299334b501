// Is a module, with import and a top-level await.
// verdict: AC
// problem: products
// requires: node -e 'import "node:fs"'

import {stdin, stdout} from "node:process";
import {createInterface} from "node:readline";

for await (const line of createInterface({input : stdin})) {
    const [a, b, m] = line.split(" ").map(BigInt);
    if (m)
        stdout.write(`${a * b % m}\n`);
}
