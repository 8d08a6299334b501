-- What a problem's editor held before. Its `id` rises with each one that is kept.
CREATE TABLE earlier_draft (
    id INTEGER PRIMARY KEY,
    problem TEXT NOT NULL,
    language TEXT NOT NULL,
    time REAL NOT NULL, -- Seconds since 1970.
    replaced INTEGER NOT NULL, -- Whether another text took its place, or it was only typed over.
    source TEXT NOT NULL
) STRICT;

CREATE INDEX earlier_draft_by_problem ON earlier_draft (problem, language);

-- Several problems may have one id. Each has a `record`: the id, or else the id and a number, as
-- `sum/2`. In `attempted`, `best`, `hint` and the drafts, `problem` is that record.
CREATE TABLE problem (
    record TEXT,
    place BLOB, -- The path of its folder; empty for a bundled problem. A copy adds a row.
    id TEXT NOT NULL,
    title TEXT NOT NULL,
    tests TEXT NOT NULL, -- Their digest, when it was last written to.
    fingerprint TEXT NOT NULL, -- Of its files then. While that holds, so does the digest.
    PRIMARY KEY (record, place)
) STRICT, WITHOUT ROWID;

-- `tests` is the digest of those on which it was judged; empty where that is not known.
ALTER TABLE submission ADD COLUMN record TEXT NOT NULL DEFAULT '';
ALTER TABLE submission ADD COLUMN tests TEXT NOT NULL DEFAULT '';
ALTER TABLE submission ADD COLUMN only_samples INTEGER NOT NULL DEFAULT 0;
UPDATE submission SET record = problem;

-- The source with the student's own headers or modules in it, by which it can be judged again. NULL
-- if it uses none, and empty if they were too large to join.
ALTER TABLE content ADD COLUMN joined BLOB;

ALTER TABLE attempted RENAME TO old_attempted;
CREATE TABLE attempted (
    problem TEXT,
    tests TEXT,
    accepted INTEGER NOT NULL,
    PRIMARY KEY (problem, tests)
) STRICT, WITHOUT ROWID;
INSERT INTO attempted SELECT problem, '', accepted FROM old_attempted;
DROP TABLE old_attempted;

ALTER TABLE best RENAME TO old_best;
CREATE TABLE best (
    problem TEXT,
    tests TEXT,
    subtask TEXT,
    share REAL NOT NULL,
    PRIMARY KEY (problem, tests, subtask)
) STRICT, WITHOUT ROWID;
INSERT INTO best SELECT problem, '', subtask, share FROM old_best;
DROP TABLE old_best;
