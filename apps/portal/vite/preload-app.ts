import type { Plugin } from 'vite';

/** Lets the browser fetch a module that the entry imports dynamically while it is still fetching the entry. */
export function preloadApp(modulePath: string): Plugin {
  return {
    name: 'preload-app',
    apply: 'build',
    transformIndexHtml(html, { bundle = {} }) {
      const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
      const app = chunks.find(({ moduleIds }) => moduleIds.some((id) => id.endsWith(modulePath)));
      if (!app) throw new Error(`No chunk holds ${modulePath}.`);
      return [app.fileName, ...app.imports, ...(app.viteMetadata?.importedCss ?? [])]
        .filter((file) => !html.includes(file))
        .map((file) => ({
          tag: 'link',
          injectTo: 'head',
          attrs: {
            ...(file.endsWith('.css') ? { rel: 'preload', as: 'style' } : { rel: 'modulepreload' }),
            crossorigin: true,
            href: `/portal/${file}`,
          },
        }));
    },
  };
}
