// Starts its own file again as a worker with a large stack, and recurses there.
// verdict: AC
// problem: subtrees

const {Worker, isMainThread, workerData} = require("worker_threads");

if (isMainThread) {
    new Worker(
        __filename,
        {workerData : require("fs").readFileSync(0, "utf8"), resourceLimits : {stackSizeMb : 128}});
} else {
    const [n, ...parents] = workerData.trim().split(/\s+/).map(Number);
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
}
