import { readFileSync } from 'node:fs';
import basicSsl from '@vitejs/plugin-basic-ssl';
import { defineConfig, type Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { NOT_FOR_THE_APP } from './src/offline/optional-files.ts';
import { securityPolicy } from './tools/build/security-policy.ts';
import { sizedAssets } from './tools/build/sized-assets.ts';
import { trackerModel } from './tools/build/tracker-model.ts';

/** The licences of what the site bundles ask that their notices travel with it. */
const notices: Plugin = {
  name: 'notices',
  generateBundle() {
    const source = readFileSync(new URL('THIRD-PARTY-NOTICES.md', import.meta.url));
    this.emitFile({ type: 'asset', fileName: 'notices.txt', source });
  },
};

export default defineConfig(({ mode }) => ({
  // Relative URLs let one build work at any path of any static host.
  base: './',
  build: {
    // The security policy allows no data: URLs.
    assetsInlineLimit: 0,
    chunkSizeWarningLimit: 800,
    license: { fileName: 'licences.txt' },
    rolldownOptions: {
      input: {
        index: 'index.html',
        headless: 'headless.html',
        library: 'src/library/browser.ts',
        element: 'src/library/element.ts',
      },
      // The package's entries share the app's chunks and models, and keep their names and exports.
      preserveEntrySignatures: 'exports-only',
      output: {
        entryFileNames: ({ name }) =>
          ['library', 'element'].includes(name) ? '[name].js' : 'assets/[name]-[hash].js',
        assetFileNames: ({ originalFileNames: [path] }) =>
          `assets/${path?.includes('models/signs/') ? 'signs-' : ''}[name]-[hash][extname]`,
      },
    },
  },
  // A bundler that embeds the package copies each worker as one file, and would miss its chunks.
  worker: { format: 'es', rolldownOptions: { output: { codeSplitting: false } } },
  optimizeDeps: { exclude: ['onnxruntime-web', '@mediapipe/tasks-vision'] },
  server: { watch: { ignored: ['**/training/**'] } },
  plugins: [
    trackerModel(),
    sizedAssets(),
    securityPolicy(),
    notices,
    // A phone lends its camera only to HTTPS.
    mode === 'phone' && basicSsl(),
    VitePWA({
      strategies: 'injectManifest',
      srcDir: 'src/offline',
      filename: 'service-worker.ts',
      injectRegister: false,
      injectManifest: {
        globPatterns: ['**/*.{html,js,css,wasm,task,onnx,json,glb,svg,png,webp,txt}'],
        globIgnores: NOT_FOR_THE_APP,
        maximumFileSizeToCacheInBytes: 40 * 2 ** 20,
      },
      includeManifestIcons: false,
      manifest: {
        name: 'Handshape',
        short_name: 'Handshape',
        description: 'Recognises American Sign Language handshapes from your camera, on your device.',
        display: 'standalone',
        theme_color: '#0d2b2a',
        background_color: '#0d2b2a',
        icons: [
          { src: 'icon-192.png', sizes: '192x192', type: 'image/png' },
          { src: 'icon-512.png', sizes: '512x512', type: 'image/png' },
          { src: 'icon-maskable-512.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
        ],
      },
    }),
  ],
}));
