-- A file downloads under its title. Those that were renamed before this held still have their first name.
CREATE FUNCTION file_name_after(title TEXT, file_name TEXT) RETURNS TEXT LANGUAGE sql IMMUTABLE AS $$
  SELECT CASE
    WHEN file_name = stem || extension THEN file_name
    WHEN lower(right(stem, length(extension))) = lower(extension) THEN stem
    ELSE stem || extension
  END
  FROM (
    SELECT regexp_replace(translate(title, E'/\\', '__'), E'[\\u202a-\\u202e\\u2066-\\u2069]', ' ', 'g'),
      coalesce(substring(file_name FROM '.([.][A-Za-z][A-Za-z0-9]{0,7})$'), '')
  ) AS parts (stem, extension)
$$;

UPDATE "Document" SET "fileName" = file_name_after("title", "fileName");
UPDATE "Offer" SET "fileName" = file_name_after("title", "fileName");
UPDATE "Purchase" SET "fileName" = file_name_after("title", "fileName") WHERE "offerId" IS NOT NULL;

DROP FUNCTION file_name_after;
