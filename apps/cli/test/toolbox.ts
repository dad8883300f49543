import fs from 'node:fs';
import path from 'node:path';

/** Gives a project a PATH with only these system tools, so that no agent that is installed here can be found. */
export function toolbox({ home, env }, names) {
  const dir = path.join(home, 'bin');
  fs.mkdirSync(dir, { recursive: true });
  for (const name of names) {
    const places = process.env.PATH.split(path.delimiter).map((place) => path.join(place, name));
    const found = places.find((file) => fs.existsSync(file));
    fs.symlinkSync(found, path.join(dir, name));
  }
  env.PATH = dir;
  const add = (name, script) => fs.writeFileSync(path.join(dir, name), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
  return { add };
}
