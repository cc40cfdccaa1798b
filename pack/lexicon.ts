// Bakes the word lists that the part-of-speech taggers read.
import { mkdirSync } from "node:fs";
import { join } from "node:path";

export function bakeLexicon(output: string): void {
  mkdirSync(join(output, "lexicon"), { recursive: true });
}
