import { resolve } from 'node:path';
import { defineConfig } from 'vite';

// The command is bundled whole, a chunk per subcommand, so that it starts fast and installs without dependencies.
export default defineConfig({
  resolve: { alias: { '@shared': resolve(import.meta.dirname, 'shared') } },
  ssr: { noExternal: true, external: ['electron'] },
  build: {
    ssr: 'src-main/cli/main.ts',
    outDir: 'out/cli',
    target: 'node20',
    minify: true,
    // Node loads a few dozen CommonJS chunks much sooner than as many ES modules.
    rolldownOptions: {
      output: { format: 'cjs', entryFileNames: '[name].cjs', chunkFileNames: '[name]-[hash].cjs' },
    },
  },
});
