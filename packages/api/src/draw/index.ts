export { type RenderRequest, render } from './render.js';
