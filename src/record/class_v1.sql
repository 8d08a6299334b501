-- What a class has beside the tables of a record. Times are seconds since 1970.

-- An id is never used again, so a deleted student's jobs and extra time pass to nobody.
CREATE TABLE account (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    username TEXT NOT NULL UNIQUE,
    name TEXT NOT NULL,
    is_coach INTEGER NOT NULL,
    password TEXT NOT NULL -- An Argon2id hash, as a PHC string.
) STRICT;

CREATE TRIGGER account_added AFTER INSERT ON account BEGIN
    UPDATE contest SET revision = random();
END;
CREATE TRIGGER account_removed AFTER DELETE ON account BEGIN
    UPDATE contest SET revision = random();
END;

CREATE TABLE session (
    hash BLOB PRIMARY KEY, -- Of the cookie, so that a backup signs nobody in.
    user INTEGER NOT NULL,
    expires INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

CREATE TABLE setting (name TEXT PRIMARY KEY, value TEXT NOT NULL) STRICT, WITHOUT ROWID;

-- The coach's choice for a problem, or for `lessons/NAME`. The empty step stands for all the others.
CREATE TABLE opening (step TEXT PRIMARY KEY, is_open INTEGER NOT NULL) STRICT, WITHOUT ROWID;

-- A student's question, or with no user an announcement.
CREATE TABLE notice (
    id INTEGER PRIMARY KEY,
    contest TEXT NOT NULL,
    user INTEGER,
    time INTEGER NOT NULL,
    text TEXT NOT NULL,
    answer TEXT,
    answered INTEGER,
    is_public INTEGER NOT NULL
) STRICT;
CREATE INDEX notice_by_contest ON notice (contest);

-- A lone student has these two as files. Here `problem` is its id.
CREATE TABLE own_case (
    user INTEGER,
    problem TEXT,
    number INTEGER,
    input TEXT NOT NULL,
    answer TEXT,
    PRIMARY KEY (user, problem, number)
) STRICT;
CREATE TABLE counterexample (
    id INTEGER PRIMARY KEY,
    user INTEGER NOT NULL,
    problem TEXT NOT NULL,
    input TEXT NOT NULL
) STRICT;
CREATE INDEX counterexample_by_user ON counterexample (user, problem);

-- Sums up each student's submissions to a problem, so that the coach's pages read none of them.
CREATE TABLE activity (
    user INTEGER,
    problem TEXT,
    submissions INTEGER NOT NULL,
    latest INTEGER NOT NULL,
    PRIMARY KEY (user, problem)
) STRICT, WITHOUT ROWID;

CREATE TABLE undiagnosed (
    user INTEGER,
    submission INTEGER,
    PRIMARY KEY (user, submission)
) STRICT, WITHOUT ROWID;

CREATE TRIGGER submission_added AFTER INSERT ON submission BEGIN
    INSERT INTO activity VALUES (new.user, new.problem, 1, new.id)
    ON CONFLICT DO UPDATE SET submissions = submissions + 1, latest = new.id;
    INSERT INTO undiagnosed VALUES (new.user, new.id);
END;

-- One that is not yet applied. It covers the submissions up to `last`, and any later ones that were
-- judged on other tests.
CREATE TABLE rejudge (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    problem TEXT NOT NULL UNIQUE,
    contest TEXT,
    tests TEXT NOT NULL,
    last INTEGER NOT NULL
) STRICT;

-- Has a report, or else an error.
CREATE TABLE rejudged (
    rejudge INTEGER,
    submission INTEGER,
    verdict TEXT,
    score REAL,
    subtasks TEXT,
    error TEXT,
    report TEXT,
    PRIMARY KEY (rejudge, submission)
) STRICT;
