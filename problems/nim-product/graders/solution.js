// The grader does all the reading and printing. The factors and the result are BigInts.
function nimProduct(a, b) {
  return 0n;
}

module.exports = { nimProduct };
