CREATE TABLE "DatabaseHistory" (
    "id" INTEGER NOT NULL DEFAULT 1,
    "record" JSONB NOT NULL,

    CONSTRAINT "DatabaseHistory_pkey" PRIMARY KEY ("id")
);

-- A backup of the embedded database reads files after its transaction has ended. Meanwhile it turns this on, so
-- that it still finds a file that is deleted. The setting and the table end with the session.
CREATE FUNCTION keep_chunk_for_backup() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    INSERT INTO pg_temp.deleted_chunks VALUES (OLD."fileId", OLD."position", OLD."bytes");
    RETURN OLD;
END $$;

CREATE TRIGGER "FileChunk_kept_for_backup" BEFORE DELETE ON "FileChunk" FOR EACH ROW
    WHEN (current_setting('postern.keep_deleted_chunks', true) = 'on') EXECUTE FUNCTION keep_chunk_for_backup();
