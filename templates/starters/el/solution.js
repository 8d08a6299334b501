"use strict";

// Διαβάζει πρώτα όλη την είσοδο. Σε διαδραστικό πρόβλημα, χρησιμοποίησε το readline.
const tokens = require("fs").readFileSync(0, "utf8").match(/\S+/g) || [];
let position = 0;
const readWord = () => tokens[position++];
// Ένας Number είναι ακριβής ως το 2^53, και τα ^, & και | τον κόβουν στα 32 bit.
// Για μεγαλύτερους αριθμούς, χρησιμοποίησε BigInt.
const readNumber = () => Number(readWord());
const readBigInt = () => BigInt(readWord());

const lines = [];
// Γράψε εδώ τη λύση σου. Διάβασε με const n = readBigInt() και τύπωσε με lines.push(`${n}`).

process.stdout.write(lines.map((line) => `${line}\n`).join(""));
