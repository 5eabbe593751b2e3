export { longReport } from '../platform/pdf/long-report.fixture.ts';
export { readPdf } from '../platform/pdf/read-pdf.fixture.ts';
