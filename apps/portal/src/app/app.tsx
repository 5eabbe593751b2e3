import { type ReactNode, Suspense } from 'react';
import { Boundary } from '../components/boundary.tsx';
import { FailurePage } from '../components/failure-page.tsx';
import { LoadingPage } from '../components/loading-page.tsx';
import { FooterParts } from '../components/page.tsx';
import { type FooterProps, matchPath, type PortalPage } from '../lib/pages.ts';

const pages = Object.values(
  import.meta.glob<PortalPage[]>('../features/*/pages.ts', { eager: true, import: 'pages' }),
).flat();
const footerParts = import.meta.glob<(props: FooterProps) => ReactNode>('../features/*/footer.tsx', {
  eager: true,
  import: 'Footer',
});

function CurrentPage(): ReactNode {
  for (const { path, component: Component } of pages) {
    const params = matchPath(path, location.pathname);
    if (params) return <Component params={params} />;
  }
  return <FailurePage failure={{ kind: 'unknown' }} />;
}

export function App(): ReactNode {
  return (
    <FooterParts value={footerParts}>
      <Boundary fallback={<FailurePage failure={{ kind: 'failed' }} onRetry={() => location.reload()} />}>
        <Suspense fallback={<LoadingPage />}>
          <CurrentPage />
        </Suspense>
      </Boundary>
    </FooterParts>
  );
}
