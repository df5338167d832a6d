-- Format 2. All that came from the logs is applied again, now with its place in an order that a git merge cannot change.

-- The events as format 1 held them. They are dropped once the logs are seen to have them all.
CREATE TABLE internal.former (log VARCHAR, part INTEGER, sequence BIGINT, record JSON);
INSERT INTO internal.former
    SELECT 'fetched.jsonl', 1, sequence, record FROM internal.discoveries
    UNION ALL SELECT 'fetched.jsonl', 2, sequence, record FROM internal.fetches
    UNION ALL SELECT 'fetched.jsonl', 3, rowid, record FROM internal.filings
    UNION ALL SELECT 'fetched.jsonl', 4, rowid, record FROM internal.unreadable
    UNION ALL SELECT 'decisions.jsonl', 1, sequence, record FROM internal.amendments
    UNION ALL SELECT 'decisions.jsonl', 2, sequence, record FROM internal.notes
    UNION ALL SELECT 'decisions.jsonl', 3, sequence,
        json_object('reviewer', 'cardledger', 'at', record ->> 'at', 'event', 'retraction', 'note', hash)
        FROM internal.notes WHERE NOT in_force
    UNION ALL SELECT 'decisions.jsonl', 4, sequence, record FROM internal.decisions;

DROP TABLE internal.bookmarks;
DROP TABLE internal.discoveries;
DROP TABLE internal.fetches;
DROP TABLE internal.filings;
DROP TABLE internal.unreadable;
DROP TABLE internal.amendments;
DROP TABLE internal.notes;
DROP TABLE internal.decisions;
DROP TABLE internal.compared;
DELETE FROM internal.editions;

CREATE TABLE internal.bookmarks (log VARCHAR, position BIGINT, lines BIGINT, ending BLOB, clock VARCHAR, heads VARCHAR[]);
-- The logs' own text, from which a lost log can be written again.
CREATE TABLE internal.lines (log VARCHAR, hash VARCHAR, checksum VARCHAR, place VARCHAR, follows VARCHAR[], text VARCHAR);

CREATE TABLE internal.fetch_events (place VARCHAR, event VARCHAR, address VARCHAR, sha256 VARCHAR, record JSON);
CREATE TABLE internal.decisions (place VARCHAR, id VARCHAR, sha256 VARCHAR, step VARCHAR, record JSON);
CREATE TABLE internal.amendments (place VARCHAR, id VARCHAR, in_use BOOLEAN, record JSON);
CREATE TABLE internal.notes (place VARCHAR, hash VARCHAR, event VARCHAR, retracts VARCHAR, record JSON);

-- The documents whose editions have yet to be compared, and their decisions carried over.
CREATE TABLE internal.uncompared (document VARCHAR);

-- From sources/. The digest is of its YAML files.
CREATE TABLE internal.catalogue (digest VARCHAR, record JSON);
-- The digest of views.sql, as it was last run.
CREATE TABLE internal.views (digest VARCHAR);

-- These are filled in as the catalogue is first indexed.
ALTER TABLE internal.staged ADD COLUMN cites VARCHAR[];
ALTER TABLE internal.staged ADD COLUMN entries VARCHAR[];
ALTER TABLE internal.staged ADD COLUMN logged_public_id VARCHAR;
ALTER TABLE internal.staged ADD COLUMN links VARCHAR[];
ALTER TABLE internal.staged ADD COLUMN is_compared BOOLEAN;
ALTER TABLE internal.staged ADD COLUMN passed_on BOOLEAN;
ALTER TABLE internal.staged ADD COLUMN in_dispute BOOLEAN;
