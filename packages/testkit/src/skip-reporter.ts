import { relative } from 'node:path';
import type { Reporter, TestModule } from 'vitest/node';
import { missingPrograms } from './programs.ts';

/** Says loudly what did not run. With `POSTERN_REQUIRE_ALL_TESTS` set, a skip fails the run. */
export default class SkipReporter implements Reporter {
  onTestRunEnd(modules: readonly TestModule[]): void {
    const lines = modules.flatMap((module) => {
      const count = [...module.children.allTests('skipped')].length;
      return count === 0 ? [] : [`  ${relative(process.cwd(), module.moduleId)}: ${count} skipped`];
    });
    if (lines.length === 0) return;

    const missing = missingPrograms();
    const remedy = missing.length > 0 ? [`Not found on this machine: ${missing.join(', ')}.`] : [];
    const rule = '!'.repeat(78);
    console.warn([rule, 'SOME TESTS WERE SKIPPED', ...lines, ...remedy, rule].join('\n'));
    if (process.env.POSTERN_REQUIRE_ALL_TESTS) process.exitCode = 1;
  }
}
