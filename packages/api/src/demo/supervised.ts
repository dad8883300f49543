import { approve, finalize, go, plan, type SupervisedReport, type WorkOptions } from '../supervise/index.js';
import { inScratchShop } from './scratch.js';
import { PROJECT } from './shop.js';

const { 'shop.yaml': _, ...FILES } = PROJECT;
const TEST = 'test/cart.test.js';
const cart = (
  sum: string,
) => `const cents = (items) => items.reduce((sum, { price }) => sum + Math.round(price * 100), 0);

export const total = (items) => ${sum};
`;

const TURNS = {
  implement: {
    files: {
      'src/cart.js': cart('cents(items)'),
      [TEST]: `${FILES[TEST]}assert.equal(total([{ price: 0.1 }, { price: 0.2 }]), 0.3);\n`,
    },
  },
  repair: { files: { 'src/cart.js': cart('cents(items) / 100') } },
  review: { answer: { decision: 'PASS', comments: 'Prices are added as whole cents, and the new test covers it.' } },
};

const AGENT = `import fs from 'node:fs';

const [role] = process.env.EDGEWISE_STEP.split('-');
const { files = {}, answer = {} } = JSON.parse(fs.readFileSync(process.argv[2], 'utf8'))[role];
for (const [file, text] of Object.entries(files)) fs.writeFileSync(file, text);
console.log(JSON.stringify(answer));
`;

/** Takes one change from plan to branch, with one repair. The agents are scripted; all else is a real run. */
export function runSupervisedDemo({ keep, ...given }: WorkOptions & { keep?: boolean }): Promise<{
  scripted: true;
  run: SupervisedReport;
  kept?: { repository: string; state: string };
}> {
  return inScratchShop({ files: FILES, agent: AGENT, turns: TURNS, keep }, async (place) => {
    const options = { ...given, ...place };
    const bounds = { scope: ['src/cart.js', TEST], verify: [`node ${TEST}`], stop: ['0.1 and 0.2 add up to 0.3'] };
    const { runId } = await plan({ ...options, ...bounds, runId: 'demo', goal: 'Make totals exact' });
    await approve(runId, options);
    const reached = await go(runId, options);
    const run = reached.state === 'ready-to-finalize' ? await finalize(runId, options) : reached;
    return { scripted: true, run, kept: keep ? { repository: place.cwd, state: place.state } : undefined };
  });
}
