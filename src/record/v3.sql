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
