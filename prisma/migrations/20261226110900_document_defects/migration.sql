CREATE TYPE "PdfDefect" AS ENUM ('damaged', 'password');
ALTER TABLE "Document" ADD COLUMN "defect" "PdfDefect";
ALTER TABLE "Offer" ADD COLUMN "defect" "PdfDefect";
