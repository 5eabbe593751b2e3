-- PDFs, pictures and office files are compressed already. Trying again costs time and saves next to nothing.
ALTER TABLE "FileChunk" ALTER COLUMN "bytes" SET STORAGE EXTERNAL;
