import './page.css';
import type { PortalLook } from '@postern/contract/look';
import { createContext, type ReactNode, use, useEffect } from 'react';
import { chooseLanguage, LANGUAGES, useLanguage } from '../lib/language.ts';
import { useLook } from '../lib/look.ts';
import type { FooterProps } from '../lib/pages.ts';

export const FooterParts = createContext<Record<string, (props: FooterProps) => ReactNode>>({});

interface Props {
  /** For the browser's tab, and so for its history: it should not name a person. */
  title: string;
  senderName?: string | undefined;
  logoUrl?: string | null | undefined;
  look?: PortalLook | null | undefined;
  workspaceId?: string | undefined;
  children: ReactNode;
}

/** The sheet that every page is set on: letterhead, language switch and footer. */
export function Page({ title, senderName, logoUrl, look, workspaceId, children }: Props): ReactNode {
  useLook(look);
  const other = useLanguage() === 'en' ? 'de' : 'en';
  useEffect(() => {
    document.title = senderName ? `${title} · ${senderName}` : title;
  }, [title, senderName]);
  return (
    <div className="sheet">
      <header className="letterhead">
        <div className="letterhead-sender">
          {logoUrl && <img src={logoUrl} alt="" />}
          {senderName}
        </div>
        <button type="button" className="language-switch" lang={other} onClick={() => chooseLanguage(other)}>
          {LANGUAGES[other]}
        </button>
      </header>
      <main>{children}</main>
      <footer className="quiet">
        {look?.footer && <p className="imprint">{look.footer}</p>}
        {Object.entries(use(FooterParts)).map(([file, Part]) => (
          <Part key={file} workspaceId={workspaceId} />
        ))}
      </footer>
    </div>
  );
}
