-- Both are NULL in a ticket of version 1.
ALTER TABLE ticket ADD COLUMN server TEXT; -- The `agon serve` that is to judge it.
ALTER TABLE ticket ADD COLUMN origin TEXT; -- Which problem of that name it is for, as JSON.
