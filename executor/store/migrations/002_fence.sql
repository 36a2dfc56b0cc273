-- A process of the first release checks the format only when it starts, and drops the fields of a task that it does
-- not know. Each of its commits to a task names this column, so under another name the database refuses them all.
ALTER TABLE audit RENAME COLUMN write_id TO commit_id;

ALTER TABLE errands RENAME TO transfers;
ALTER TABLE transfers RENAME COLUMN parcel TO archive;
