// Bakes the art pack: node bake.ts OUTPUT_FOLDER
import { cpSync, mkdirSync } from "node:fs";
import { basename, join } from "node:path";
import { bakeLexicon } from "./lexicon.ts";

const output = process.argv[2];
if (output === undefined) throw new Error("usage: node bake.ts OUTPUT_FOLDER");

const fonts = [
  "baloo-2/800ExtraBold/Baloo2_800ExtraBold.ttf",
  "baloo-2/700Bold/Baloo2_700Bold.ttf",
  "patrick-hand/400Regular/PatrickHand_400Regular.ttf",
  "be-vietnam-pro/700Bold/BeVietnamPro_700Bold.ttf",
];
mkdirSync(join(output, "fonts"), { recursive: true });
for (const font of fonts) {
  cpSync(join(import.meta.dirname, "node_modules/@expo-google-fonts", font), join(output, "fonts", basename(font)));
}

bakeLexicon(output);
