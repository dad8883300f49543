import fs from 'node:fs';
import path from 'node:path';

export const NO_CHROMIUM = 'Chromium was not found: put chromium on PATH, or name its file in CHROMIUM';

export const chromiumPath = [
  process.env.CHROMIUM,
  ...(process.env.PATH ?? '')
    .split(path.delimiter)
    .flatMap((dir) => ['chromium', 'chromium-browser', 'google-chrome'].map((name) => path.join(dir, name))),
].find((file) => file && fs.existsSync(file));
