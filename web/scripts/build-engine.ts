// Compiles the library to WebAssembly, into `generated/`. With `--quick` it is not optimised.

import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";

const TARGET = "wasm32-unknown-unknown";
const folder: string = fileURLToPath(new URL("../engine", import.meta.url));
const isQuick: boolean = process.argv.includes("--quick");

function cargo(...flags: string[]): void {
  execFileSync("cargo", flags, { cwd: folder, stdio: "inherit" });
}

const shared: string[] = ["--locked", "--quiet", "--target-dir", "target"];
cargo("build", ...shared, "--target", TARGET, "--profile", isQuick ? "dev" : "release");
const built = `target/${TARGET}/${isQuick ? "debug" : "release"}/scoresheet_engine.wasm`;
cargo("run", ...shared, "--package", "bindgen", "--", built, "../generated");
