// Gathers its input from events, and writes to /dev/stdout.
// verdict: AC
// problem: subtrees

let input = "";
process.stdin.resume();
process.stdin.setEncoding("utf-8");
process.stdin.on("data", chunk => input += chunk);
process.stdin.on("end", () => {
    const [n, ...p] = input.trim().split(/\s+/).map(Number);
    const size = Array(n + 1).fill(1);
    for (let v = n; v > 1; v--)
        size[p[v - 2]] += size[v];
    require("fs").writeFileSync("/dev/stdout", size.slice(1).join("\n"));
});
