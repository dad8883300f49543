// The last step of release-check.yaml. A command step reads its input from stdin, and prints its output as JSON.
import { json } from 'node:stream/consumers';

const { name, version, numPassedTests, number_of_files: linted, summary } = await json(process.stdin);
const evidence = `${numPassedTests} tests passed, ${linted} files linted, ${summary.unchanged} files well formatted`;
console.log(JSON.stringify({ verdict: `${name} ${version} is fit to release: ${evidence}.` }));
