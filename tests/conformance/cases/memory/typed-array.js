// Fills memory that lies outside the heap.
// verdict: MLE

new Uint8Array(512 << 20).fill(1);
console.log(5);
