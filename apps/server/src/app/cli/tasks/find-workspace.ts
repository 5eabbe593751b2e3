import type { InstallationScope } from '../../../platform/db/scope.ts';
import { StartupError } from '../../../platform/startup-error.ts';

/** By id or by name. Without either, the only one that is not the sample. */
export async function findWorkspace({ db }: InstallationScope, wanted: string | undefined): Promise<string> {
  const all = await db.workspace.findMany({ orderBy: { id: 'asc' } });
  if (all.length === 0)
    throw new StartupError('There is no workspace yet. Run "postern admin create" first.');
  const [match, another] = all.filter(({ id, name, isSample }) =>
    wanted ? id === wanted || name.toLowerCase() === wanted.toLowerCase() : !isSample,
  );
  if (match && !another) return match.id;
  const choices = all.map(({ id, name }) => `  ${id}  ${name}`);
  throw new StartupError(['Name one of these with --workspace:', ...choices].join('\n'));
}
