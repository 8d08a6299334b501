"use strict";

// This reads the whole input first. For an interactive task, use the readline module instead.
const tokens = require("fs").readFileSync(0, "utf8").match(/\S+/g) || [];
let position = 0;
const readWord = () => tokens[position++];
// A Number is exact only up to 2^53, and ^, & and | cut it to 32 bits: beyond that, use BigInt.
const readNumber = () => Number(readWord());
const readBigInt = () => BigInt(readWord());

const lines = [];
// Your solution goes here. Read with const n = readBigInt(), and print with lines.push(`${n}`).

process.stdout.write(lines.map((line) => `${line}\n`).join(""));
