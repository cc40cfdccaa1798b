// Reads the installed packages.
import { readFileSync } from "node:fs";
import { join } from "node:path";

export interface IconSet {
  icons: Record<string, { body: string; hidden?: boolean } | undefined>;
}

export function packagePath(path: string): string {
  return join(import.meta.dirname, "node_modules", path);
}

export function packageJson(path: string): unknown {
  return JSON.parse(readFileSync(packagePath(path), "utf8"));
}
