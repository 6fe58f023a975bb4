import react from '@vitejs/plugin-react';
import { defineConfig } from 'electron-vite';
import { rmSync } from 'node:fs';
import { resolve } from 'node:path';

const fromRoot = (path: string) => resolve(import.meta.dirname, path);
const alias = { '@shared': fromRoot('shared') };

export default defineConfig({
  main: {
    resolve: { alias },
    build: { lib: { entry: { index: fromRoot('src-main/electron/main.ts') } } },
  },
  preload: {
    resolve: { alias },
    // A sandboxed preload cannot be an ES module.
    build: { lib: { entry: { index: fromRoot('src-main/electron/preload.ts') }, formats: ['cjs'] } },
  },
  renderer: {
    root: fromRoot('src-renderer'),
    resolve: { alias },
    plugins: [
      react(),
      // form.html shares the folder and is built apart, so only the old assets are cleared.
      {
        name: 'clear-old-assets',
        apply: 'build',
        renderStart: () => rmSync(fromRoot('out/renderer/assets'), { recursive: true, force: true }),
      },
    ],
    worker: { format: 'es' },
    build: {
      outDir: fromRoot('out/renderer'),
      emptyOutDir: false,
      // The browser host may meet an older Chromium than Electron's.
      target: 'chrome120',
      minify: true,
      reportCompressedSize: false,
      chunkSizeWarningLimit: 4096,
      rolldownOptions: { input: fromRoot('src-renderer/index.html') },
    },
  },
});
