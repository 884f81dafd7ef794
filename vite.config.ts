import { VitePWA } from 'vite-plugin-pwa';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  base: './',
  publicDir: 'assets/public',
  build: {
    outDir: 'dist/site',
    // Phaser is one large chunk by nature, and loads behind the menu.
    chunkSizeWarningLimit: 2000,
    rolldownOptions: {
      output: {
        codeSplitting: {
          groups: [
            { name: 'menu', tags: ['$initial'], priority: 1 },
            // The texts that the menu can do without, as one file a language.
            ...['en', 'tr'].map((name) => ({ name, test: new RegExp(`translations/${name}/(?!app)`) })),
          ],
        },
      },
    },
  },
  worker: { format: 'es' },
  plugins: [
    VitePWA({
      // A new version waits until every tab of the old one has closed, so it never interrupts a game.
      injectRegister: 'script-defer',
      workbox: { globPatterns: ['**/*.{html,js,css,svg,png}', '**/*-latin*.woff2'], clientsClaim: true },
      manifest: {
        name: 'Mazesweeper',
        short_name: 'Mazesweeper',
        description: 'A maze of moving mines, and a Minesweeper that never cheats you.',
        theme_color: '#24714a',
        background_color: '#edf2df',
        icons: [192, 512].map((side) => ({
          src: `icon-${side}.png`,
          sizes: `${side}x${side}`,
          type: 'image/png',
        })),
      },
    }),
  ],
  test: { include: ['tests/**/*.test.ts'], testTimeout: 60_000 },
});
