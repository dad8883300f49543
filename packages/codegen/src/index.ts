export { type Generated, type GenerateOptions, generate, TARGETS, type Target } from './generate.js';
export { type SkillOptions, skillName, toSkill } from './targets/skill.js';
