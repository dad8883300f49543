import type { ReactNode } from 'react';
import '../shell/tokens.css';
import '../shell/base.css';

export const metadata = { title: 'Edgewise', referrer: 'no-referrer' };

export default function Layout({ children }: { children: ReactNode }) {
  return (
    <html lang="en">
      <body>
        <noscript>The Edgewise canvas needs JavaScript.</noscript>
        {children}
      </body>
    </html>
  );
}
