import { expect, it } from 'vitest';
import root from '../../../package.json' with { type: 'json' };
import server from '../package.json' with { type: 'json' };

// The root is the package that people install, and plain npm cannot follow a workspace.
it("lists the server's run-time dependencies in the root package", () => {
  const outside = Object.entries(server.dependencies).filter(([name]) => !name.startsWith('@postern/'));
  expect(root.dependencies).toEqual(Object.fromEntries(outside));
});
