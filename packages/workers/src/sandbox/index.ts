export { sandboxFault } from './bubblewrap.js';
