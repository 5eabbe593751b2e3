import { openDatabase } from '../platform/db/open-database.ts';
import { createTemplate } from './storage.ts';

await (await openDatabase(await createTemplate())).close();
