// The demo's project, its workflow, and what each of its scripted agents does.

export const PROJECT = {
  'package.json': '{ "name": "shop", "type": "module" }\n',
  'src/cart.js': 'export const total = (items) => items.reduce((sum, { price }) => sum + price, 0);\n',
  'test/cart.test.js': `import assert from 'node:assert';
import { total } from '../src/cart.js';

assert.equal(total([{ price: 1.5 }, { price: 2 }]), 3.5);
`,
  'shop.yaml': `name: shop
nodes:
  - id: cents
    prompt: Make total() count whole cents, so that sums are exact.
    out: { summary: string }
    writes: [src/cart.js, test/cart.test.js]
    checks: [{ id: cart, command: [node, test/cart.test.js] }]
  - id: coupons
    prompt: Add percentage coupons.
    out: { summary: string }
    writes: [src/coupon.js, test/coupon.test.js]
    checks: [{ id: coupon, command: [node, test/coupon.test.js] }]
  - id: receipt
    prompt: Print a receipt with the cart's total.
    out: { summary: string }
    writes: [src/receipt.js, test/receipt.test.js]
    checks: [{ id: receipt, command: [node, test/receipt.test.js] }]
  - id: merge
    integrate: true
    checks:
      - { id: cart, command: [node, test/cart.test.js] }
      - { id: coupon, command: [node, test/coupon.test.js] }
      - { id: receipt, command: [node, test/receipt.test.js] }
edges:
  - { from: cents, to: merge }
  - { from: coupons, to: merge }
  - { from: receipt, to: merge }
  - { from: merge, to: receipt, when: { check: receipt }, loop: { max: 2 } }
`,
};

interface Turn {
  summary: string;
  files: Record<string, string>;
}

const receipt = (amount: string) => `import { total } from './cart.js';

export const receipt = (items) => \`Total: \${${amount}.toFixed(2)}\`;
`;

/** By step, one turn for each pass. Each first turn is right on its own, but a receipt in cents is not. */
export const TURNS: Record<string, Turn[]> = {
  cents: [
    {
      summary: 'Count the total in cents',
      files: {
        'src/cart.js':
          'export const total = (items) => items.reduce((sum, { price }) => sum + Math.round(price * 100), 0);\n',
        'test/cart.test.js': PROJECT['test/cart.test.js'].replace('3.5)', '350)'),
      },
    },
  ],
  coupons: [
    {
      summary: 'Add percentage coupons',
      files: {
        'src/coupon.js': 'export const discounted = (amount, percent) => (amount * (100 - percent)) / 100;\n',
        'test/coupon.test.js': `import assert from 'node:assert';
import { discounted } from '../src/coupon.js';

assert.equal(discounted(200, 25), 150);
`,
      },
    },
  ],
  receipt: [
    {
      summary: 'Print a receipt',
      files: {
        'src/receipt.js': receipt('total(items)'),
        'test/receipt.test.js': `import { receipt } from '../src/receipt.js';

const printed = receipt([{ price: 1.5 }, { price: 2 }]);
if (printed !== 'Total: 3.50') {
  console.error(\`expected 'Total: 3.50', but got '\${printed}'\`);
  process.exit(1);
}
`,
      },
    },
    {
      summary: 'Turn cents into the amount on a receipt',
      files: { 'src/receipt.js': receipt('(total(items) / 100)') },
    },
  ],
};

/** Stands in for an agent's program. Its argument is the file of turns. */
export const AGENT = `import fs from 'node:fs';

const { EDGEWISE_STEP, EDGEWISE_PASS } = process.env;
const { summary, files } = JSON.parse(fs.readFileSync(process.argv[2], 'utf8'))[EDGEWISE_STEP][EDGEWISE_PASS - 1];
for (const [file, text] of Object.entries(files)) fs.writeFileSync(file, text);
console.log(JSON.stringify({ summary }));
`;
