// Answers, but a timer keeps the event loop alive.
// verdict: TLE
// time: 300ms

console.log(5);
setInterval(() => {}, 1000);
