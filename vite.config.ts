import { readFileSync } from 'node:fs';
import basicSsl from '@vitejs/plugin-basic-ssl';
import { defineConfig, type Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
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
  },
  worker: { format: 'es' },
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
        globPatterns: ['**/*.{html,js,css,wasm,task,onnx,glb,svg,png,txt}'],
        // WebGPU's runtime is larger than all the rest, and is cached only once it is chosen.
        globIgnores: ['**/*asyncify*', '**/*webgpu*'],
        maximumFileSizeToCacheInBytes: 20 * 2 ** 20,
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
