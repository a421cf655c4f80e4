import { defineConfig } from "vite";

export default defineConfig({
  // Relative addresses let the site be put in any folder.
  base: "./",
  worker: { format: "es" },
  // The examples and the report's styles are the repository's own.
  server: { fs: { allow: [".."] } },
});
