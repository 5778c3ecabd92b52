import { fileURLToPath } from 'node:url';

/** Real hands, which the project may not ship: `clips/`, `photos/`, `video/` and `asl-lex/`. */
export const DATA_FOLDER =
  process.env['HANDSHAPE_DATA'] ?? fileURLToPath(new URL('../../shared/data', import.meta.url));
