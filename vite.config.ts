import { fileURLToPath } from 'node:url';
import { readFileSync, readdirSync } from 'node:fs';
import { VitePWA } from 'vite-plugin-pwa';
import { defineConfig } from 'vitest/config';

const pathOf = (relative: string): string => fileURLToPath(new URL(relative, import.meta.url));

/** Phaser's sources ask for their build flags with `typeof`. */
const phaserFlags = {
  global: 'globalThis',
  'typeof CANVAS_RENDERER': 'true',
  'typeof WEBGL_RENDERER': 'true',
  'typeof WEBGL_DEBUG': 'false',
  'typeof FEATURE_SOUND': 'false',
  'typeof PLUGIN_CAMERA3D': 'false',
  'typeof PLUGIN_FBINSTANT': 'false',
};

/** The page's icons and sketches draw from these. As markup, they need no script to be parsed and run. */
function artSheets() {
  const folder = new URL('assets/art/', import.meta.url);
  const sheets = readdirSync(folder).filter((name) => name.endsWith('.svg'));
  const children = sheets.map((name) => readFileSync(new URL(name, folder), 'utf8')).join('');
  return {
    tag: 'div',
    attrs: { class: 'sheets', 'aria-hidden': 'true' },
    children,
    injectTo: 'body-prepend' as const,
  };
}

/** Open Graph wants its picture's whole address, which only whoever hosts the site knows. */
function previewPicture() {
  const site = process.env.SITE_URL?.replace(/\/?$/, '/');
  const content = site ? new URL('preview.png', site).href : 'preview.png';
  return { tag: 'meta', attrs: { property: 'og:image', content } };
}

/** A Problem's English message is for programs. The page translates its code, and so need not load those texts twice. */
function problemsWithoutEnglish() {
  return {
    name: 'problems-without-english',
    apply: 'build',
    enforce: 'pre',
    resolveId: (source: string, importer = '') =>
      importer.endsWith('core/problem.ts') && source.endsWith('.json') ? '\0no-texts' : null,
    load: (id: string) => (id === '\0no-texts' ? 'export default {}' : null),
  } as const;
}

export default defineConfig({
  base: './',
  resolve: {
    alias: [
      { find: 'phaser', replacement: pathOf('scripts/slim-phaser.cjs') },
      { find: 'phaser-source', replacement: pathOf('node_modules/phaser/src') },
      { find: /^(\.\.\/)+math\/?$/, replacement: pathOf('scripts/slim-phaser-math.cjs') },
      // Phaser lists every filter, and a shader for each. Canvas has no filters, so the scenes use none.
      {
        find: /^(\.\/filters\/Filter|\.\.\/\.\.\/filters\/)\w+$/,
        replacement: pathOf('node_modules/phaser/src/utils/NOOP.js'),
      },
    ],
  },
  optimizeDeps: { include: ['phaser'], rolldownOptions: { transform: { define: phaserFlags } } },
  publicDir: 'assets/public',
  build: {
    outDir: 'dist/site',
    // The oldest browsers that have all that the game uses. The README names the same.
    target: ['chrome111', 'firefox121', 'safari16.4', 'ios16.4'],
    // Without it, an old Safari only fetches scripts a little later.
    modulePreload: { polyfill: false },
    // Phaser is one large chunk by nature, and loads behind the menu.
    chunkSizeWarningLimit: 1000,
    rolldownOptions: {
      transform: { define: phaserFlags },

      output: {
        codeSplitting: {
          groups: [
            { name: 'menu', tags: ['$initial'], priority: 1 },
            // The texts that the menu can do without, as one file a language.
            ...readdirSync(pathOf('assets/translations')).map((name) => ({
              name,
              test: new RegExp(`translations/${name}/(?!app)`),
            })),
          ],
        },
      },
    },
  },
  worker: { format: 'es', plugins: () => [problemsWithoutEnglish()] },
  plugins: [
    problemsWithoutEnglish(),
    { name: 'art-sheets', transformIndexHtml: () => [artSheets()] },
    { name: 'preview-picture', transformIndexHtml: () => [previewPicture()] },
    VitePWA({
      injectRegister: 'script-defer',
      workbox: {
        globPatterns: ['**/*.{html,js,css,svg,png}', '**/*-latin*.woff2'],
        globIgnores: ['preview.png'],
        clientsClaim: true,
        // It would take the cache of a second copy, in a folder below this one, for an old one of ours.
        cleanupOutdatedCaches: false,
        // Every screen is the one page with another hash, and the host's other pages are not ours.
        navigateFallback: null,
        ignoreURLParametersMatching: [/./],
      },
      manifest: {
        name: 'Mazesweeper',
        short_name: 'Mazesweeper',
        description: 'A maze of moving mines, and a Minesweeper that never cheats you.',
        theme_color: '#24714a',
        background_color: '#cfe9f0',
        icons: [192, 512].map((side) => ({
          src: `icon-${side}.png`,
          sizes: `${side}x${side}`,
          type: 'image/png',
        })),
      },
    }),
  ],
  test: {
    include: ['tests/**/*.test.ts'],
    setupFiles: 'tests/setup.ts',
    testTimeout: 60_000,
    // Vitest would leave one core idle, which is half of a small machine.
    maxWorkers: '100%',
    // Loading the sources afresh for each file is slow. The setup resets what they share.
    isolate: false,
  },
});
