export interface PostgresNames {
  buckets: string;
  hits: string;
  /** Its version changes with its arguments or body, so that two releases can run side by side. */
  run: string;
}

export function namesOf(table: string): PostgresNames {
  if (!/^([a-z_][a-z\d_]*\.)?[a-z_][a-z\d_]{0,39}$/.test(table)) {
    throw new TypeError(
      `table must be a lower-case name such as "rate_limit" or "app.rate_limit", not "${table}".`,
    );
  }
  return { buckets: `${table}_buckets`, hits: `${table}_hits`, run: `${table}_run_v1` };
}

/**
 * The SQL that makes the limiter's two tables and its function. The limiter runs it when they are missing, so you
 * need it only if its role may create nothing. The tables are unlogged: no call waits for the disk.
 * @example await owner.query(postgresSchema())
 */
export function postgresSchema(table: string = 'rate_limit'): string {
  const { buckets, hits, run } = namesOf(table);
  const bare = table.split('.').at(-1);
  return `
SELECT pg_advisory_xact_lock(hashtext('${run}'));

CREATE UNLOGGED TABLE IF NOT EXISTS ${buckets} (
  key uuid PRIMARY KEY,
  used bigint NOT NULL DEFAULT 0,
  reset_at bigint NOT NULL DEFAULT 0,
  expires_at bigint NOT NULL DEFAULT 0
);
CREATE INDEX IF NOT EXISTS ${bare}_buckets_expiry ON ${buckets} (expires_at);
CREATE UNLOGGED TABLE IF NOT EXISTS ${hits} (key uuid NOT NULL, at bigint NOT NULL, cost bigint NOT NULL);
CREATE INDEX IF NOT EXISTS ${bare}_hits_in_order ON ${hits} (key, at);

-- Times are microseconds. The answer is the time, then for each key its used units, wait and last reset.
CREATE OR REPLACE FUNCTION ${run}(
  not_after_ms bigint, kinds text[], sizes int[], times bigint[],
  keys uuid[], limits bigint[], windows_ms bigint[], costs bigint[]
) RETURNS bigint[] LANGUAGE plpgsql
-- A plan is kept for the session, and may have been made while the tables were empty.
SET enable_seqscan = off SET enable_bitmapscan = off
AS $$
DECLARE
  clock bigint; cutoff bigint; units bigint; freed bigint; last_reset bigint; wait_ms bigint;
  answers bigint[]; done int := 0; fits boolean; hit record;
BEGIN
  -- Locks every bucket, in an order that no two callers can deadlock on.
  INSERT INTO ${buckets} (key) SELECT DISTINCT asked FROM unnest(keys) AS asked ORDER BY asked
    ON CONFLICT (key) DO UPDATE SET used = 0 WHERE false;
  clock := extract(epoch FROM clock_timestamp()) * 1000000;
  answers := ARRAY[clock];
  IF not_after_ms > 0 AND clock > not_after_ms * 1000 THEN RETURN answers; END IF;

  FOR step IN 1 .. cardinality(kinds) LOOP
    fits := true;
    FOR i IN done + 1 .. done + sizes[step] LOOP
      cutoff := clock - windows_ms[i] * 1000;
      IF kinds[step] = 'reset' THEN
        cutoff := greatest(cutoff, clock - times[step]);
        UPDATE ${buckets} SET reset_at = greatest(reset_at, cutoff),
          expires_at = greatest(expires_at, clock + windows_ms[i] * 1000) WHERE key = keys[i];
      ELSIF kinds[step] = 'refund' THEN
        DELETE FROM ${hits} WHERE key = keys[i] AND at = times[step] AND ctid =
          (SELECT ctid FROM ${hits} WHERE key = keys[i] AND at = times[step] AND cost = costs[i] LIMIT 1);
        IF FOUND THEN UPDATE ${buckets} SET used = used - costs[i] WHERE key = keys[i]; END IF;
      END IF;

      WITH gone AS (DELETE FROM ${hits} WHERE key = keys[i] AND at <= cutoff RETURNING cost)
        SELECT used, reset_at, (SELECT sum(cost) FROM gone) INTO units, last_reset, freed
        FROM ${buckets} WHERE key = keys[i];
      IF freed IS NOT NULL THEN
        units := units - freed;
        UPDATE ${buckets} SET used = units WHERE key = keys[i];
      END IF;

      wait_ms := 0;
      IF kinds[step] IN ('charge', 'peek') AND units + costs[i] > limits[i] THEN
        fits := false;
        wait_ms := windows_ms[i];
        freed := 0;
        FOR hit IN SELECT at, cost FROM ${hits} WHERE key = keys[i] AND costs[i] <= limits[i]
          ORDER BY at LIMIT units + costs[i] - limits[i]
        LOOP
          freed := freed + hit.cost;
          wait_ms := (hit.at - cutoff + 999) / 1000;
          EXIT WHEN units - freed + costs[i] <= limits[i];
        END LOOP;
      END IF;
      answers[i * 3 - 1] := units;
      answers[i * 3] := wait_ms;
      answers[i * 3 + 1] := CASE WHEN last_reset > clock - windows_ms[i] * 1000 THEN last_reset ELSE 0 END;
    END LOOP;

    FOR i IN done + 1 .. done + sizes[step] LOOP
      CONTINUE WHEN kinds[step] <> 'charge' OR NOT fits OR costs[i] = 0;
      INSERT INTO ${hits} VALUES (keys[i], clock, costs[i]);
      -- Rounded up to a whole window, so that most calls leave the index on it alone.
      UPDATE ${buckets} SET used = used + costs[i],
        expires_at = (clock / (windows_ms[i] * 1000) + 2) * windows_ms[i] * 1000 WHERE key = keys[i];
    END LOOP;
    done := done + sizes[step];
  END LOOP;
  RETURN answers;
END $$;
`;
}
