// Grows the heap to a gigabyte.
// verdict: MLE

const rows = [];
for (let i = 0; i < 12500; i++)
    rows.push(new Array(10000).fill(0.5));
console.log(5);
