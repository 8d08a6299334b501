// Awaits lines from readline, and reports its time and memory on standard error.
// verdict: AC
// problem: products

const rl = require("readline")
               .createInterface({input : process.stdin, output : process.stdout, terminal : false});
const lines = rl[Symbol.asyncIterator]();
const readline = async () => (await lines.next()).value;

void async function() {
    for (let t = +await readline(); t--;) {
        const [a, b, m] = (await readline()).split(" ").map(BigInt);
        console.log(`${a * b % m}`);
    }
    rl.close();
    console.error(performance.now(), process.memoryUsage().heapUsed);
}();
