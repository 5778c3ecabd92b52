#!/usr/bin/env node
import { existsSync } from 'node:fs';
import { URL } from 'node:url';

// A checkout runs its sources, so that a change needs no build. The package holds only the compiled code.
if (existsSync(new URL('../src', import.meta.url))) {
  (await import('tsx/esm/api')).register();
  await import('../src/cli/main.ts');
} else {
  await import('../lib/cli/main.js');
}
