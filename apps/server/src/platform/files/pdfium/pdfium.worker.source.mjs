// Stands in for the built worker when the server runs from source.
import { register } from 'tsx/esm/api';

register();
export const { look } = await import('./pdfium.worker.ts');
