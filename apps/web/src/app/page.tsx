'use client';
import dynamic from 'next/dynamic';

// All that the page shows depends on its address and its server, so none of it is rendered ahead.
const Shell = dynamic(async () => (await import('../shell/shell')).Shell, { ssr: false });

export default function Page() {
  return <Shell />;
}
