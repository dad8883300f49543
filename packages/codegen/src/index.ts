export { type SkillOptions, skillName, toSkill } from './skill.js';
