// Recurses a hundred million calls deep.
// verdict: MLE

const descend = depth => depth ? descend(depth - 1) + 0 : 5;
console.log(descend(1e8));
