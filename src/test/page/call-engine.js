// For SameAnswersIT: each line in is a call of the compiled engine, and each line out is its answer.
import { createInterface } from "node:readline";
import * as engine from "../../../target/engine/engine.js";

for await (const line of createInterface({ input: process.stdin })) {
  const [name, ...args] = JSON.parse(line);
  const body = new Int8Array(new TextEncoder().encode(args.pop()));
  console.log(JSON.stringify([...engine[name](...args, body, () => {})]));
}
