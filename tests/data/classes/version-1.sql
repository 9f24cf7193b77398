-- A class store as version 1 writes it. Every later version must still read it.
BEGIN TRANSACTION;
CREATE TABLE lab_answers (
	code TEXT NOT NULL,
	step TEXT NOT NULL,
	vote TEXT NOT NULL,
	seat INTEGER NOT NULL,
	value TEXT NOT NULL,
	correct BOOLEAN NOT NULL,
	mistake TEXT NOT NULL,
	sent BIGINT NOT NULL,
	PRIMARY KEY (code, step, vote, seat),
	FOREIGN KEY(code) REFERENCES lab_classes (code) ON DELETE CASCADE
);
INSERT INTO "lab_answers" VALUES('BCDFGH','pick','first',0,'1',0,'guessed',7);
CREATE TABLE lab_classes (
	code TEXT NOT NULL,
	host TEXT NOT NULL,
	title TEXT NOT NULL,
	started DOUBLE NOT NULL,
	expires DOUBLE NOT NULL,
	version INTEGER NOT NULL,
	screen JSON NOT NULL,
	PRIMARY KEY (code)
);
INSERT INTO "lab_classes" VALUES('BCDFGH','host','Week 3',1799000000.0,1801592000.0,2,'{"step": "extra_000002", "phase": "first", "position": null, "playing": false, "once": false, "mode": "follow", "view": "", "due": null, "resume": {"step": "pick", "phase": "first", "position": null, "playing": false, "once": false, "mode": "follow", "view": "", "due": null, "resume": null}}');
CREATE TABLE lab_contents (
	code TEXT NOT NULL,
	name TEXT NOT NULL,
	text TEXT NOT NULL,
	PRIMARY KEY (code, name),
	FOREIGN KEY(code) REFERENCES lab_classes (code) ON DELETE CASCADE
);
INSERT INTO "lab_contents" VALUES('BCDFGH','lecture','format = 1
title = "Week 3"
[[chapter]]
[[chapter.step]]
id = "pick"
say = "Which?"
ask.choices = [{ text = "A", right = true }, { text = "B", mistake = "guessed" }]
');
INSERT INTO "lab_contents" VALUES('BCDFGH','extra_000002','{"kind": "quick", "say": "How many?", "choices": [], "answer": null, "about": ""}');
CREATE TABLE lab_history (
	code TEXT NOT NULL,
	version INTEGER NOT NULL,
	screen JSON NOT NULL,
	PRIMARY KEY (code, version),
	FOREIGN KEY(code) REFERENCES lab_classes (code) ON DELETE CASCADE
);
INSERT INTO "lab_history" VALUES('BCDFGH',0,'{"step": "", "phase": "", "position": null, "playing": false, "once": false, "mode": "follow", "view": "", "due": null, "resume": null}');
INSERT INTO "lab_history" VALUES('BCDFGH',1,'{"step": "pick", "phase": "first", "position": null, "playing": false, "once": false, "mode": "follow", "view": "", "due": null, "resume": null}');
CREATE TABLE lab_schema (
	version INTEGER NOT NULL,
	PRIMARY KEY (version)
);
INSERT INTO "lab_schema" VALUES(1);
CREATE TABLE lab_students (
	code TEXT NOT NULL,
	token TEXT NOT NULL,
	seat INTEGER NOT NULL,
	PRIMARY KEY (code, token),
	FOREIGN KEY(code) REFERENCES lab_classes (code) ON DELETE CASCADE
);
INSERT INTO "lab_students" VALUES('BCDFGH','student',0);
CREATE INDEX ix_lab_classes_host ON lab_classes (host);
CREATE INDEX ix_lab_classes_expires ON lab_classes (expires);
CREATE INDEX lab_answers_by_seat ON lab_answers (code, seat);
COMMIT;
