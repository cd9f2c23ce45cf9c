import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { brotliCompressSync, constants, gzipSync } from "node:zlib";
import react from "@vitejs/plugin-react";
import { defineConfig } from "vitest/config";

const demo = "http://127.0.0.1:8080";

export default defineConfig({
  plugins: [
    react(),
    {
      name: "staff-page",
      configureServer({ middlewares }) {
        middlewares.use((request, _response, next) => {
          if (/^\/staff($|[/?])/.test(request.url ?? "")) request.url = "/staff.html";
          next();
        });
      },
    },
    {
      name: "precompress",
      writeBundle({ dir = "" }, bundle) {
        // The two higher levels take ten times as long.
        const params = { [constants.BROTLI_PARAM_QUALITY]: 9 };
        for (const name of Object.keys(bundle).filter((each) => /\.(js|css|svg|wasm)$/.test(each))) {
          const path = join(dir, name);
          const plain = readFileSync(path);
          if (plain.length < 500) continue;
          writeFileSync(`${path}.br`, brotliCompressSync(plain, { params }));
          writeFileSync(`${path}.gz`, gzipSync(plain, { level: 9 }));
        }
      },
    },
  ],
  // The server says where the first script is, and all else is found from there.
  base: "./",
  resolve: { alias: { "@": fileURLToPath(new URL("./src", import.meta.url)) } },
  // dist/ itself keeps a tracked file, so that the Go package that embeds it always compiles.
  build: {
    outDir: "dist/app",
    assetsInlineLimit: 0,
    rolldownOptions: { input: ["index.html", "staff.html"] },
  },
  server: {
    proxy: { "/api": demo, "/orders": demo, "/socket.io": { target: demo, ws: true } },
  },
  test: { include: ["src/**/*.test.{ts,tsx}"] },
});
