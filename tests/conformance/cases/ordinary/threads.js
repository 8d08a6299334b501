// Answers from a worker thread.
// verdict: AC

const {Worker} = require("worker_threads");
new Worker("require('worker_threads').parentPort.postMessage(5)", {
    eval: true
}).on("message", console.log);
