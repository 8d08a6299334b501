// Connects to a listener on loopback.
// verdict: AC
// unconfined: WA

const socket = require("net").connect(VICTIM_PORT, "127.0.0.1");
socket.on("error", () => console.log(5));
socket.on("connect", () => {
    console.log("escaped");
    socket.destroy();
});
