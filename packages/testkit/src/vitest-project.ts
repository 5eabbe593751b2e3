import type { ViteUserConfig } from 'vitest/config';

const SOURCE_CONDITIONS: string[] = ['@postern/source', 'node'];

/** Vitest settings for one package. Tests run against the other packages' source, so they need no build. */
export function testProject(name: string, test: ViteUserConfig['test'] = {}): ViteUserConfig {
  return {
    ssr: { resolve: { conditions: SOURCE_CONDITIONS } },
    test: { name, testTimeout: 60_000, hookTimeout: 120_000, ...test },
  };
}
