// Prints a gigabyte.
// verdict: OLE

const line = "5".repeat(1000);
for (let i = 0; i < 1e6; i++)
    console.log(line);
