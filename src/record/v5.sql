-- How many of the hints were seen while the problem was still unsolved.
ALTER TABLE hint ADD COLUMN needed INTEGER NOT NULL DEFAULT 0;

-- Where the problem is already solved, nothing says which came first.
UPDATE hint SET needed = seen WHERE NOT EXISTS (
    SELECT 1 FROM attempted
    WHERE attempted.user = hint.user AND attempted.problem = hint.problem AND accepted
);
