// Ο grader αναλαμβάνει την είσοδο και την έξοδο. Οι παράγοντες και το γινόμενο είναι BigInt.
function nimProduct(a, b) {
  return 0n;
}

module.exports = { nimProduct };
