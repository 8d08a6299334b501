// Reads a buffer of the size that fstat gives, into undeclared globals, and writes once.
// verdict: AC
// problem: subtrees

fs = require("fs");
data = Buffer.alloc(fs.fstatSync(0).size);
fs.readSync(0, data, 0, data.length);
at = 0;

function next() {
    for (var x = 0; data[at] >= 48; at++)
        x = x * 10 + data[at] - 48;
    return at++, x;
}

n = next();
p = new Int32Array(n + 1);
size = new Int32Array(n + 1);
for (v = 2; v <= n; v++)
    p[v] = next();
for (v = n; v; v--)
    size[p[v]] += ++size[v];
fs.writeSync(1, size.subarray(1).join("\n"));
