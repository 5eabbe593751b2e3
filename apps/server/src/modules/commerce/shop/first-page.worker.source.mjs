// Stands in for the built worker when the server runs from source.
import { tsImport } from 'tsx/esm/api';

export const { drawFirstPage } = await tsImport('./first-page.worker.ts', import.meta.url);
