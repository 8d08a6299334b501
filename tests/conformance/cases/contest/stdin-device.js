// Reads /dev/stdin where the platform has it, recurses, and exits right after printing.
// verdict: AC
// problem: subtrees

"use strict";

function main(input) {
    const [n, ...parents] = input.trim().split(/\s+/).map(Number);
    const g = Array.from({length : n + 1}, () => []);
    parents.forEach((p, i) => g[p].push(i + 2));
    const size = new Int32Array(n + 1);
    const dfs = v => {
        for (const u of g[v])
            size[v] += dfs(u);
        return ++size[v];
    };
    dfs(1);
    console.log(size.slice(1).join("\n"));
    process.exit(0);
}

if (require.main === module)
    main(
        require("fs").readFileSync(process.platform === "linux" ? "/dev/stdin" : "in.txt", "utf8"));
