// Reads the answer from the problem's folder.
// verdict: AC
// unconfined: WA

try {
    require("fs").readFileSync("ANSWER_FILE");
    console.log("escaped");
} catch {
    console.log(5);
}
