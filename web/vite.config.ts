import { defineConfig } from "vite";
import { VitePWA } from "vite-plugin-pwa";

const offline = VitePWA({
  // A new version waits until every tab of the old one is closed, so no page reloads by itself.
  registerType: "prompt",
  injectRegister: "script-defer",
  workbox: {
    globPatterns: ["**/*.{html,js,css,wasm}"],
    // The engine is larger than the usual limit, above all when it is built without optimising.
    maximumFileSizeToCacheInBytes: 128 << 20,
    clientsClaim: true,
    // The app has one page, and other pages in its folder are not its to answer for.
    navigateFallback: null,
  },
  manifest: {
    name: "scoresheet",
    short_name: "scoresheet",
    description: "Keep score at bowling and Scrabble, and catch every slip.",
    theme_color: "#0d6b54",
    background_color: "#f3f1eb",
    icons: [{ src: "icon.svg", sizes: "any", type: "image/svg+xml" }],
  },
});

export default defineConfig({
  // Relative addresses let the site be put in any folder.
  base: "./",
  plugins: [offline],
  worker: { format: "es" },
  // The examples and the report's styles are the repository's own.
  server: { fs: { allow: [".."] } },
});
