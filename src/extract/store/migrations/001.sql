-- Records are kept whole as JSON, so that a new optional field needs no migration. The other columns are for finding them.
-- There are no keys or indexes: DuckDB refuses to alter a table that has them, and the lock keeps writers apart.
CREATE SCHEMA internal;

CREATE TABLE internal.format (version INTEGER NOT NULL);
INSERT INTO internal.format VALUES (0);
CREATE TABLE internal.bookmarks (log VARCHAR, position BIGINT, lines BIGINT, ending BLOB);

-- From sources/fetched.jsonl.
CREATE TABLE internal.fetches (sequence BIGINT, address VARCHAR, sha256 VARCHAR, record JSON);
CREATE TABLE internal.discoveries (sequence BIGINT, address VARCHAR, record JSON);
CREATE TABLE internal.filings (sha256 VARCHAR, record JSON);
CREATE TABLE internal.unreadable (sha256 VARCHAR, record JSON);

-- From review/decisions.jsonl.
CREATE TABLE internal.decisions (sequence BIGINT, id VARCHAR, sha256 VARCHAR, step VARCHAR, record JSON);
CREATE TABLE internal.amendments (sequence BIGINT, record JSON);
CREATE TABLE internal.notes (sequence BIGINT, hash VARCHAR, event VARCHAR, in_force BOOLEAN, record JSON);

-- From both logs.
CREATE TABLE internal.editions (
    sha256 VARCHAR, document VARCHAR, developer VARCHAR, number INTEGER, is_current BOOLEAN, record JSON
);

-- From reading the archive.
CREATE TABLE internal.compared (document VARCHAR, editions VARCHAR[]);
CREATE TABLE internal.extractions (sha256 VARCHAR, fingerprint VARCHAR, format VARCHAR, pages INTEGER, notices JSON);
CREATE TABLE internal.tables (id VARCHAR, sha256 VARCHAR, record JSON);

-- From logs and archive: one row for each value.
CREATE TABLE internal.staged (
    id VARCHAR, sha256 VARCHAR, page INTEGER, position INTEGER, anchor DOUBLE[], table_id VARCHAR,
    screen VARCHAR, section VARCHAR, context VARCHAR, category VARCHAR,
    kind VARCHAR, origin VARCHAR, family VARCHAR, evaluation VARCHAR, model VARCHAR, words VARCHAR,
    evaluation_id VARCHAR, model_id VARCHAR, evaluation_key VARCHAR, model_key VARCHAR, notes VARCHAR[],
    flags VARCHAR[], repeats VARCHAR, change VARCHAR, status VARCHAR, public_id VARCHAR,
    put_off BOOLEAN, first_reviewer VARCHAR, is_offered BOOLEAN, recheck BOOLEAN,
    shown JSON, -- only where it is neither the plain reading nor the value as decided
    record JSON
);

-- Of this database alone.
CREATE TABLE internal.runs (sequence BIGINT, record JSON);
