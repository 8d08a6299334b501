-- Each row now belongs to a `user`: an account of a class, or 0 for whoever owns a record alone.
-- Times are seconds since 1970.
ALTER TABLE submission ADD COLUMN user INTEGER NOT NULL DEFAULT 0;
ALTER TABLE submission ADD COLUMN subtasks TEXT NOT NULL DEFAULT '[]'; -- Their scores, as JSON.
CREATE INDEX submission_by_user ON submission (user);
CREATE INDEX submission_by_user_and_problem ON submission (user, problem);

ALTER TABLE ticket ADD COLUMN user INTEGER NOT NULL DEFAULT 0;
ALTER TABLE ticket ADD COLUMN contest TEXT; -- The one for which it counts.
ALTER TABLE ticket ADD COLUMN is_virtual INTEGER NOT NULL DEFAULT 0;
CREATE INDEX ticket_by_contest ON ticket (contest, user) WHERE contest IS NOT NULL;
CREATE INDEX ticket_by_submission ON ticket (submission) WHERE submission IS NOT NULL;

ALTER TABLE earlier_draft ADD COLUMN user INTEGER NOT NULL DEFAULT 0;
DROP INDEX earlier_draft_by_problem;
CREATE INDEX earlier_draft_by_problem ON earlier_draft (user, problem, language);

ALTER TABLE attempted RENAME TO old_attempted;
CREATE TABLE attempted (
    problem TEXT,
    tests TEXT DEFAULT '',
    accepted INTEGER NOT NULL,
    user INTEGER DEFAULT 0,
    PRIMARY KEY (user, problem, tests)
) STRICT, WITHOUT ROWID;
INSERT INTO attempted SELECT *, 0 FROM old_attempted;
DROP TABLE old_attempted;

ALTER TABLE best RENAME TO old_best;
CREATE TABLE best (
    problem TEXT,
    tests TEXT DEFAULT '',
    subtask TEXT,
    share REAL NOT NULL,
    user INTEGER DEFAULT 0,
    PRIMARY KEY (user, problem, tests, subtask)
) STRICT, WITHOUT ROWID;
INSERT INTO best SELECT *, 0 FROM old_best;
DROP TABLE old_best;

ALTER TABLE hint RENAME TO old_hint;
CREATE TABLE hint (
    problem TEXT,
    seen INTEGER NOT NULL,
    user INTEGER DEFAULT 0,
    PRIMARY KEY (user, problem)
) STRICT, WITHOUT ROWID;
INSERT INTO hint SELECT *, 0 FROM old_hint;
DROP TABLE old_hint;

ALTER TABLE lesson RENAME TO old_lesson;
CREATE TABLE lesson (
    name TEXT,
    user INTEGER DEFAULT 0,
    PRIMARY KEY (user, name)
) STRICT, WITHOUT ROWID;
INSERT INTO lesson SELECT *, 0 FROM old_lesson;
DROP TABLE old_lesson;

ALTER TABLE draft RENAME TO old_draft;
CREATE TABLE draft (
    problem TEXT,
    language TEXT,
    time REAL NOT NULL,
    source TEXT NOT NULL,
    user INTEGER DEFAULT 0,
    PRIMARY KEY (user, problem, language)
) STRICT;
INSERT INTO draft SELECT *, 0 FROM old_draft;
DROP TABLE old_draft;

-- A contest, a homework, or a lone student's timed set.
CREATE TABLE contest (
    id TEXT PRIMARY KEY,
    setup TEXT NOT NULL, -- JSON.
    is_revealed INTEGER NOT NULL DEFAULT 0, -- Whether its scoreboard was unfrozen.
    revision INTEGER NOT NULL DEFAULT (random()) -- Changes whenever its scoreboard may have.
) STRICT, WITHOUT ROWID;

CREATE TRIGGER contest_changed AFTER UPDATE OF setup ON contest BEGIN
    UPDATE contest SET revision = random() WHERE id = new.id;
END;
CREATE TRIGGER attempt_made AFTER INSERT ON ticket BEGIN
    UPDATE contest SET revision = random() WHERE id = new.contest;
END;
CREATE TRIGGER attempt_changed AFTER UPDATE ON ticket BEGIN
    UPDATE contest SET revision = random() WHERE id = new.contest;
END;
CREATE TRIGGER attempt_removed AFTER DELETE ON ticket BEGIN
    UPDATE contest SET revision = random() WHERE id = old.contest;
END;
CREATE TRIGGER attempt_rejudged AFTER UPDATE OF verdict ON submission BEGIN
    UPDATE contest SET revision = random()
    WHERE id IN (SELECT contest FROM ticket WHERE submission = new.id);
END;

-- When a student began their own window, or a virtual run.
CREATE TABLE sitting (
    contest TEXT,
    user INTEGER,
    is_virtual INTEGER,
    start INTEGER NOT NULL,
    PRIMARY KEY (contest, user, is_virtual)
) STRICT, WITHOUT ROWID;
