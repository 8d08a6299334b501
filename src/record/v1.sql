CREATE TABLE submission (
    id INTEGER PRIMARY KEY,
    time INTEGER NOT NULL, -- Seconds since 1970.
    problem TEXT NOT NULL,
    language TEXT NOT NULL,
    file TEXT NOT NULL,
    verdict TEXT NOT NULL,
    score REAL NOT NULL,
    max_score REAL NOT NULL,
    counts INTEGER NOT NULL -- Whether it counts towards the best score.
) STRICT;

CREATE INDEX submission_by_problem ON submission (problem);

-- Apart, so that a listing reads none of it.
CREATE TABLE content (
    id INTEGER PRIMARY KEY REFERENCES submission,
    source BLOB, -- NULL for an output-only task.
    report TEXT NOT NULL -- What `submit --json` prints.
) STRICT;

-- This and `best` sum up the submissions that count, so that no command has to read them all.
CREATE TABLE attempted (
    problem TEXT PRIMARY KEY,
    accepted INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

CREATE TABLE best (
    problem TEXT,
    subtask TEXT,
    share REAL NOT NULL, -- From 0 to 1, so that it outlives a change of the subtask's points.
    PRIMARY KEY (problem, subtask)
) STRICT, WITHOUT ROWID;

CREATE TABLE hint (
    problem TEXT PRIMARY KEY,
    seen INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

CREATE TABLE lesson (name TEXT PRIMARY KEY) STRICT, WITHOUT ROWID;

-- What `agon serve` has acknowledged. It is waiting until it has a submission or an ending.
CREATE TABLE ticket (
    id TEXT PRIMARY KEY,
    time INTEGER NOT NULL,
    problem TEXT NOT NULL,
    locale TEXT NOT NULL,
    submission INTEGER REFERENCES submission,
    ending TEXT, -- Why it was not judged.
    request TEXT -- The body of POST /api/jobs; NULL once it has a submission.
) STRICT;

CREATE INDEX ticket_unjudged ON ticket (time) WHERE submission IS NULL;

CREATE TABLE draft (
    problem TEXT,
    language TEXT,
    time REAL NOT NULL, -- Seconds since 1970.
    source TEXT NOT NULL,
    PRIMARY KEY (problem, language)
) STRICT;
