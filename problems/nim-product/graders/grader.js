// Prints the solution's product for each pair of factors.

const { nimProduct } = require("./solution.js");

const [calls, ...factors] = require("fs").readFileSync(0, "utf8").trim().split(/\s+/);
const products = [];
for (let call = 0; call < Number(calls); call++) {
  products.push(nimProduct(BigInt(factors[2 * call]), BigInt(factors[2 * call + 1])));
}
console.log(products.join("\n"));
