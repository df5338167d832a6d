-- The views that docs/data.md promises to people who write SQL. They are made again whenever this file changes.
-- DuckDB 1.4 must be able to run them as a later version stores them, which rules out if().

CREATE OR REPLACE VIEW internal.notes_in_force AS
SELECT * FROM internal.notes
WHERE retracts IS NULL AND hash NOT IN (SELECT retracts FROM internal.notes WHERE retracts IS NOT NULL);

-- The archived files whose latest reading failed.
CREATE OR REPLACE VIEW internal.refusals AS
SELECT place, sha256, record FROM internal.fetch_events WHERE event IN ('filed', 'unreadable')
QUALIFY place = max(place) OVER (PARTITION BY sha256) AND event = 'unreadable';

CREATE OR REPLACE VIEW editions AS
SELECT
    document, number AS edition, sha256, NOT is_current AS superseded, developer,
    record ->> '$.facts.title' AS title,
    record ->> '$.facts.published' AS published,
    record ->> '$.facts.subjects[*]' AS subjects,
    record ->> 'address' AS address,
    CAST(record ->> 'discovered' AS BOOLEAN) AS discovered,
    CAST(record ->> 'dismissed' AS BOOLEAN) AS dismissed,
    format, pages,
    (record ->> 'removal') IS NOT NULL AS removed
FROM internal.editions LEFT JOIN internal.extractions USING (sha256);

CREATE OR REPLACE VIEW candidates AS
SELECT
    id, public_id, status, kind, origin, document, developer, published, superseded,
    sha256, page, CAST(candidate -> 'bbox' AS DOUBLE[]) AS bbox, table_id,
    candidate ->> 'section' AS section,
    candidate ->> 'context' AS context,
    candidate ->> 'printed' AS printed,
    candidate ->> 'value' AS value,
    candidate ->> 'unit' AS unit,
    candidate ->> 'bound' AS bound,
    candidate ->> 'interval' AS "interval",
    candidate ->> 'model' AS model,
    candidate ->> 'model_id' AS model_id,
    candidate ->> 'baseline' AS baseline,
    CAST(candidate ->> 'restated' AS BOOLEAN) AS restated,
    candidate ->> 'evaluation' AS evaluation,
    candidate ->> 'evaluation_label' AS evaluation_label,
    family,
    candidate ->> '$.labels[*]' AS labels,
    candidate ->> 'direction' AS direction,
    change, CAST(record ->> 'removed' AS BOOLEAN) AS removed,
    nullif(record ->> '$.decision.standing.original.id', id) AS carried_from,
    flags, repeats, candidate,
    record ->> 'series' AS series,
    candidate ->> 'metric' AS metric,
    candidate ->> 'category' AS category,
    coalesce(candidate ->> '$.conditions[*]', []) AS conditions,
    CAST(candidate ->> 'value' AS DOUBLE) AS number,
    candidate ->> 'given' AS given
FROM (
    SELECT
        * EXCLUDE (section, context, model_id),
        coalesce(
            shown, record -> (CASE WHEN status = 'unverified' THEN '$.reading' ELSE '$.decision.standing.value' END)
        ) AS candidate
    FROM internal.staged
    WHERE is_offered OR status <> 'unverified'
) JOIN (SELECT * EXCLUDE (removed) FROM main.editions) USING (sha256);

CREATE OR REPLACE VIEW dataset AS
SELECT * FROM candidates WHERE public_id IS NOT NULL AND status <> 'rejected' AND NOT superseded;

CREATE OR REPLACE VIEW withdrawn AS
SELECT * FROM candidates WHERE public_id IS NOT NULL AND status = 'rejected';

CREATE OR REPLACE VIEW definitions AS
SELECT evaluation, document, published, sha256, page, context
FROM candidates WHERE kind = 'test_change' AND status = 'verified' AND carried_from IS NULL;

CREATE OR REPLACE VIEW decisions AS
SELECT
    row_number() OVER (ORDER BY place) AS sequence, id,
    record ->> 'action' AS action,
    record ->> '$.standing.status' AS status,
    record ->> '$.standing.value.printed' AS printed,
    record ->> 'reviewer' AS reviewer,
    CAST(record ->> 'at' AS TIMESTAMP) AS decided_at,
    record ->> 'reason' AS reason,
    record ->> 'resolution' AS resolution,
    record ->> 'previous' AS previous,
    record ->> '$.standing.original.hash' AS original,
    record ->> 'hash' AS hash
FROM internal.decisions;

CREATE OR REPLACE VIEW notices AS
SELECT document, sha256, notice ->> 'kind' AS kind, CAST(notice ->> 'page' AS INTEGER) AS page, notice ->> 'message' AS message
FROM (SELECT sha256, unnest(notices -> '$[*]') AS notice FROM internal.extractions) JOIN internal.editions USING (sha256);

CREATE OR REPLACE VIEW failures AS
SELECT
    address,
    CAST(coalesce(unreadable.record, latest.record) ->> 'at' AS TIMESTAMP) AS failed_at,
    CASE
        WHEN sha256 IS NULL THEN latest.record ->> 'outcome'
        WHEN unreadable.record IS NULL THEN 'unread'
        ELSE 'unreadable'
    END AS outcome,
    coalesce(
        coalesce(unreadable.record, latest.record) ->> 'message',
        'fetched but not read; unless a run is under way, ingest it again'
    ) AS message
FROM (
    SELECT * FROM internal.fetch_events WHERE event = 'fetched' QUALIFY place = max(place) OVER (PARTITION BY address)
) AS latest LEFT JOIN internal.refusals AS unreadable USING (sha256)
WHERE (sha256 IS NULL OR unreadable.record IS NOT NULL OR sha256 NOT IN (SELECT sha256 FROM internal.editions))
    AND (latest.record ->> 'outcome') <> 'listed'
    AND NOT EXISTS (
        SELECT 1 FROM internal.notes_in_force AS note
        WHERE note.event = 'dismissal' AND (note.record ->> 'address') = latest.address
            AND CASE
                WHEN CAST(note.record ->> 'for_good' AS BOOLEAN) THEN true
                -- Places of format 1 start with 0, and say nothing of the order between the two logs.
                WHEN note.place < '1' AND greatest(latest.place, unreadable.place) < '1'
                    THEN CAST(note.record ->> 'at' AS TIMESTAMP)
                        >= CAST(coalesce(unreadable.record, latest.record) ->> 'at' AS TIMESTAMP)
                ELSE note.place > greatest(latest.place, unreadable.place)
            END
    );
