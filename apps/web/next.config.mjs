/** @type {import('next').NextConfig} */
export default {
  output: 'export',
  // The package's `build` checks the types, once.
  typescript: { ignoreBuildErrors: true },
  generateBuildId: () => 'canvas',
  experimental: { cpus: 1 },
};
