PRAGMA foreign_keys=OFF;
BEGIN TRANSACTION;
CREATE TABLE goose_db_version (
		id INTEGER PRIMARY KEY AUTOINCREMENT,
		version_id INTEGER NOT NULL,
		is_applied INTEGER NOT NULL,
		tstamp TIMESTAMP DEFAULT (datetime('now'))
	);
INSERT INTO goose_db_version VALUES(1,0,1,'2026-12-25 16:33:09');
INSERT INTO goose_db_version VALUES(2,1,1,'2026-12-25 16:33:09');
INSERT INTO goose_db_version VALUES(3,2,1,'2026-12-25 16:33:09');
INSERT INTO goose_db_version VALUES(4,3,1,'2026-12-25 16:33:09');
INSERT INTO goose_db_version VALUES(5,4,1,'2026-12-25 16:33:09');
INSERT INTO goose_db_version VALUES(6,5,1,'2026-12-25 16:33:09');
INSERT INTO goose_db_version VALUES(7,6,1,'2026-12-25 16:33:09');
CREATE TABLE players (
    id          TEXT PRIMARY KEY,
    name        TEXT NOT NULL,
    folded      TEXT NOT NULL UNIQUE,
    looks_lower TEXT NOT NULL UNIQUE,
    looks_upper TEXT NOT NULL UNIQUE,
    settings    TEXT NOT NULL,
    created     BIGINT NOT NULL
, network TEXT NOT NULL DEFAULT '');
INSERT INTO players VALUES('LV3OL4O2DJTXZZHIAIDBEHKZEN','ada','ada','ada','ada','{"theme":"light","colors":"auto","motion":true,"bell":true,"mouse":true}',1798216389668,'127.0.0.1');
INSERT INTO players VALUES('GR7XLKXY74HRO6PSLOVEAIODGD','grace','grace','grace','grace','{}',1798216389682,'127.0.0.1');
INSERT INTO players VALUES('QDGZHYFPSVZ5IEUOSNV3QYJZPM','torvalds','torvalds','torvalds','torvalds','{}',1798216389710,'127.0.0.1');
INSERT INTO players VALUES('KQM3AF3U4I6BVD3F3Y2MCFKT44','barbara','barbara','barbara','barbara','{}',1798216389729,'127.0.0.1');
INSERT INTO players VALUES('5L4RZXPM5ANJO67T375YE24MQR','ken','ken','ken','ken','{}',1798216390162,'127.0.0.1');
CREATE TABLE player_keys (
    fingerprint TEXT PRIMARY KEY,
    player      TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    type        TEXT NOT NULL,
    added       BIGINT NOT NULL
, invited BOOLEAN NOT NULL DEFAULT FALSE, listed_by TEXT NOT NULL DEFAULT '');
INSERT INTO player_keys VALUES('SHA256:18X0UN2F20oCJfVsuvLj3ZgpVIxtNeKpuCIo1v+4Pdc','LV3OL4O2DJTXZZHIAIDBEHKZEN','ssh-ed25519',1798216389668,0,'');
INSERT INTO player_keys VALUES('SHA256:3NzGg/nLfmO/jaQkgjmJy/kCofgGtD7kVmORstRhqEA','GR7XLKXY74HRO6PSLOVEAIODGD','ssh-ed25519',1798216389682,0,'');
INSERT INTO player_keys VALUES('SHA256:lspKlmCABBEjevHZBtdWFHTZVL6KLn6Rkfq/U08FUDc','QDGZHYFPSVZ5IEUOSNV3QYJZPM','ssh-ed25519',1798216389710,0,'');
INSERT INTO player_keys VALUES('SHA256:GqJGk1sGb6hYfY4aH6o8r7xFc0IOOPOoyEKTK8Hqxoc','KQM3AF3U4I6BVD3F3Y2MCFKT44','ssh-ed25519',1798216389729,0,'');
INSERT INTO player_keys VALUES('SHA256:RQ0KbZeiIiFhBoo9PgnAU4OpCt3EPzKhoX6EQyH+wcI','5L4RZXPM5ANJO67T375YE24MQR','ssh-ed25519',1798216390162,0,'');
CREATE TABLE links (
    player      TEXT PRIMARY KEY REFERENCES players (id) ON DELETE CASCADE,
    code_hash   TEXT NOT NULL UNIQUE,
    expires     BIGINT NOT NULL,
    fingerprint TEXT
);
CREATE TABLE mutes (
    player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    muted  TEXT NOT NULL,
    name   TEXT NOT NULL,
    PRIMARY KEY (player, muted)
);
INSERT INTO mutes VALUES('LV3OL4O2DJTXZZHIAIDBEHKZEN','KQM3AF3U4I6BVD3F3Y2MCFKT44','barbara');
CREATE TABLE uptime (
    beat BIGINT NOT NULL,
    down BIGINT NOT NULL
, bus_down BIGINT NOT NULL DEFAULT 0);
INSERT INTO uptime VALUES(1798216390115,0,0);
CREATE TABLE tables (
    code     TEXT PRIMARY KEY,
    seq      INTEGER NOT NULL,
    opened   BIGINT NOT NULL,
    listed   TEXT, -- the status under which the lobby lists it, if it does
    deadline BIGINT,
    summary  TEXT NOT NULL
);
INSERT INTO tables VALUES('3XA4V7EG',8,1798216389755,NULL,NULL,'{"code":"3XA4V7EG","game":"tictactoe","clock":"none","opened":"2026-12-25T16:33:09.755Z","status":"finished","seats":[{"kind":"player","player":"QDGZHYFPSVZ5IEUOSNV3QYJZPM","name":"linus","rating":1500,"symbol":"X"},{"kind":"player","player":"GR7XLKXY74HRO6PSLOVEAIODGD","name":"grace","rating":1500,"symbol":"O"}],"outcome":{"winners":[0],"reason":"line"}}');
INSERT INTO tables VALUES('GTXAYRTV',8,1798216389756,NULL,NULL,'{"code":"GTXAYRTV","game":"tictactoe","clock":"none","opened":"2026-12-25T16:33:09.756Z","status":"finished","seats":[{"kind":"player","player":"LV3OL4O2DJTXZZHIAIDBEHKZEN","name":"ada","rating":1500,"symbol":"X"},{"kind":"player","player":"KQM3AF3U4I6BVD3F3Y2MCFKT44","name":"barbara","rating":1500,"symbol":"O"}],"outcome":{"winners":[0],"reason":"line"}}');
INSERT INTO tables VALUES('XNC25XQQ',3,1798216389805,'playing',1798216989805,'{"code":"XNC25XQQ","game":"tictactoe","clock":"none","opened":"2026-12-25T16:33:09.805Z","status":"playing","seats":[{"kind":"player","player":"QDGZHYFPSVZ5IEUOSNV3QYJZPM","name":"torvalds","rating":1500,"symbol":"X"},{"kind":"player","player":"LV3OL4O2DJTXZZHIAIDBEHKZEN","name":"ada","rating":1500,"symbol":"O"}],"to_act":[0]}');
INSERT INTO tables VALUES('5YMHYJTQ',14,1798216389808,NULL,NULL,'{"code":"5YMHYJTQ","game":"connect4","clock":"none","rated":true,"host":{"id":"LV3OL4O2DJTXZZHIAIDBEHKZEN","name":"ada"},"opened":"2026-12-25T16:33:09.808Z","status":"finished","seats":[{"kind":"player","player":"LV3OL4O2DJTXZZHIAIDBEHKZEN","name":"ada","rating":1500},{"kind":"player","player":"GR7XLKXY74HRO6PSLOVEAIODGD","name":"grace","rating":1500}],"outcome":{"winners":[0],"reason":"line"}}');
INSERT INTO tables VALUES('5MDEUQYG',2,1798216389833,'playing',NULL,'{"code":"5MDEUQYG","game":"connect4","clock":"none","rated":true,"host":{"id":"LV3OL4O2DJTXZZHIAIDBEHKZEN","name":"ada"},"opened":"2026-12-25T16:33:09.833Z","status":"playing","seats":[{"kind":"player","player":"GR7XLKXY74HRO6PSLOVEAIODGD","name":"grace","rating":1338},{"kind":"player","player":"LV3OL4O2DJTXZZHIAIDBEHKZEN","name":"ada","rating":1662,"score":1}],"to_act":[0]}');
INSERT INTO tables VALUES('78HTPPJR',8,1798216389843,NULL,NULL,'{"code":"78HTPPJR","game":"chess","clock":"none","rated":true,"host":{"id":"LV3OL4O2DJTXZZHIAIDBEHKZEN","name":"ada"},"opened":"2026-12-25T16:33:09.843Z","status":"finished","seats":[{"kind":"player","player":"LV3OL4O2DJTXZZHIAIDBEHKZEN","name":"ada","rating":1500},{"kind":"player","player":"GR7XLKXY74HRO6PSLOVEAIODGD","name":"grace","rating":1500}],"outcome":{"winners":[1],"reason":"checkmate"}}');
INSERT INTO tables VALUES('FH98CP3H',16,1798216389884,'playing',1798302789895,'{"code":"FH98CP3H","game":"chess","clock":"1d","host":{"id":"LV3OL4O2DJTXZZHIAIDBEHKZEN","name":"ada"},"opened":"2026-12-25T16:33:09.884Z","status":"playing","seats":[{"kind":"player","player":"LV3OL4O2DJTXZZHIAIDBEHKZEN","name":"ada","rating":1338},{"kind":"player","player":"GR7XLKXY74HRO6PSLOVEAIODGD","name":"grace","rating":1662}],"to_act":[1]}');
INSERT INTO tables VALUES('TUXPR2GN',7,1798216389903,NULL,NULL,'{"code":"TUXPR2GN","game":"cube","clock":"none","private":true,"host":{"id":"LV3OL4O2DJTXZZHIAIDBEHKZEN","name":"ada"},"opened":"2026-12-25T16:33:09.903Z","status":"finished","seats":[{"kind":"player","player":"LV3OL4O2DJTXZZHIAIDBEHKZEN","name":"ada","rating":1500,"symbol":"A","chosen":true},{"kind":"player","player":"GR7XLKXY74HRO6PSLOVEAIODGD","name":"grace","rating":1500,"symbol":"B","chosen":true}],"outcome":{"winners":[0],"reason":"resigned"}}');
INSERT INTO tables VALUES('45UDJ3XE',8,1798216389934,NULL,NULL,'{"code":"45UDJ3XE","game":"gomoku","clock":"none","host":{"id":"LV3OL4O2DJTXZZHIAIDBEHKZEN","name":"ada"},"opened":"2026-12-25T16:33:09.934Z","status":"finished","seats":[{"kind":"player","player":"LV3OL4O2DJTXZZHIAIDBEHKZEN","name":"ada","rating":1500,"symbol":"X"},{"kind":"player","player":"GR7XLKXY74HRO6PSLOVEAIODGD","name":"grace","rating":1500,"symbol":"O"}],"outcome":{"winners":[],"reason":"agreement"},"drawn":[0,1]}');
INSERT INTO tables VALUES('GYWRRG2T',13,1798216389949,'playing',NULL,'{"code":"GYWRRG2T","game":"snakes","variations":[{"name":"board","value":"random"},{"name":"dice","value":"loaded"}],"clock":"none","host":{"id":"LV3OL4O2DJTXZZHIAIDBEHKZEN","name":"ada"},"opened":"2026-12-25T16:33:09.949Z","status":"playing","seats":[{"kind":"player","player":"LV3OL4O2DJTXZZHIAIDBEHKZEN","name":"ada"},{"kind":"player","player":"GR7XLKXY74HRO6PSLOVEAIODGD","name":"grace"}],"to_act":[0]}');
INSERT INTO tables VALUES('T4VCFKXY',5,1798216389962,'playing',1798216509965,'{"code":"T4VCFKXY","game":"tiles","variations":[{"name":"deal","value":"same"}],"clock":"none","host":{"id":"LV3OL4O2DJTXZZHIAIDBEHKZEN","name":"ada"},"opened":"2026-12-25T16:33:09.962Z","status":"playing","seats":[{"kind":"player","player":"LV3OL4O2DJTXZZHIAIDBEHKZEN","name":"ada","rating":1500},{"kind":"player","player":"GR7XLKXY74HRO6PSLOVEAIODGD","name":"grace","rating":1500}],"to_act":[0,1]}');
INSERT INTO tables VALUES('RU66J5XJ',2,1798216390084,'waiting',1798821190084,'{"code":"RU66J5XJ","game":"connect4","variations":[{"name":"cols","value":"9"}],"clock":"none","host":{"id":"QDGZHYFPSVZ5IEUOSNV3QYJZPM","name":"torvalds"},"opened":"2026-12-25T16:33:10.084Z","status":"waiting","seats":[{"kind":"player","player":"QDGZHYFPSVZ5IEUOSNV3QYJZPM","name":"torvalds","rating":1500},{"kind":"open","player":"LV3OL4O2DJTXZZHIAIDBEHKZEN","name":"ada"},{"kind":"bot","name":"Hard bot","level":"hard"}]}');
CREATE TABLE entries (
    code TEXT NOT NULL REFERENCES tables (code),
    seq  INTEGER NOT NULL,
    at   BIGINT NOT NULL,
    down BIGINT NOT NULL, -- uptime.down at the time
    body TEXT NOT NULL,
    PRIMARY KEY (code, seq)
) WITHOUT ROWID;
INSERT INTO entries VALUES('3XA4V7EG',1,1798216389755,0,'{"kind":"open","setup":{"game":"tictactoe","options":[{"name":"size","value":"3"},{"name":"line","value":"3"},{"name":"dims","value":"2"},{"name":"symbols","value":"X,O,A,H,S,T,V,Z"}],"terms":{"clock":"none","tournament":{"code":"54P9QX4M","wait":"10m"}},"seats":[{"kind":"player","player":"QDGZHYFPSVZ5IEUOSNV3QYJZPM","name":"linus","rating":1500,"symbol":"X"},{"kind":"player","player":"GR7XLKXY74HRO6PSLOVEAIODGD","name":"grace","rating":1500,"symbol":"O"}]}}');
INSERT INTO entries VALUES('3XA4V7EG',2,1798216389755,0,'{"kind":"start","seats":[{"kind":"player","player":"QDGZHYFPSVZ5IEUOSNV3QYJZPM","name":"linus","rating":1500,"symbol":"X"},{"kind":"player","player":"GR7XLKXY74HRO6PSLOVEAIODGD","name":"grace","rating":1500,"symbol":"O"}],"options":[{"name":"size","value":"3"},{"name":"line","value":"3"},{"name":"dims","value":"2"},{"name":"symbols","value":"X,O,A,H,S,T,V,Z"}]}');
INSERT INTO entries VALUES('3XA4V7EG',3,1798216389772,0,'{"kind":"move","move":"a1"}');
INSERT INTO entries VALUES('3XA4V7EG',4,1798216389774,0,'{"kind":"move","seat":1,"move":"a2"}');
INSERT INTO entries VALUES('3XA4V7EG',5,1798216389778,0,'{"kind":"move","move":"b1"}');
INSERT INTO entries VALUES('3XA4V7EG',6,1798216389782,0,'{"kind":"move","seat":1,"move":"b2"}');
INSERT INTO entries VALUES('3XA4V7EG',7,1798216389785,0,'{"kind":"move","move":"c1"}');
INSERT INTO entries VALUES('3XA4V7EG',8,1798216389785,0,'{"kind":"end","outcome":{"winners":[0],"reason":"line"}}');
INSERT INTO entries VALUES('45UDJ3XE',1,1798216389934,0,'{"kind":"open","setup":{"game":"gomoku","options":[{"name":"size","value":"15"},{"name":"line","value":"5"},{"name":"dims","value":"2"},{"name":"symbols","value":"X,O,A,H,S,T,V,Z"}],"terms":{"clock":"none"},"host":{"id":"LV3OL4O2DJTXZZHIAIDBEHKZEN","name":"ada"},"seats":[{"kind":"player","player":"LV3OL4O2DJTXZZHIAIDBEHKZEN","name":"ada","rating":1500,"symbol":"X"},{"kind":"open","symbol":"O"}]}}');
INSERT INTO entries VALUES('45UDJ3XE',2,1798216389938,0,'{"kind":"sit","seat":1,"seats":[{"kind":"player","player":"LV3OL4O2DJTXZZHIAIDBEHKZEN","name":"ada","rating":1500,"symbol":"X"},{"kind":"player","player":"GR7XLKXY74HRO6PSLOVEAIODGD","name":"grace","rating":1500,"symbol":"O"}],"options":[{"name":"size","value":"15"},{"name":"line","value":"5"},{"name":"dims","value":"2"},{"name":"symbols","value":"X,O,A,H,S,T,V,Z"}]}');
INSERT INTO entries VALUES('45UDJ3XE',3,1798216389938,0,'{"kind":"start","seats":[{"kind":"player","player":"LV3OL4O2DJTXZZHIAIDBEHKZEN","name":"ada","rating":1500,"symbol":"X"},{"kind":"player","player":"GR7XLKXY74HRO6PSLOVEAIODGD","name":"grace","rating":1500,"symbol":"O"}],"options":[{"name":"size","value":"15"},{"name":"line","value":"5"},{"name":"dims","value":"2"},{"name":"symbols","value":"X,O,A,H,S,T,V,Z"}]}');
INSERT INTO entries VALUES('45UDJ3XE',4,1798216389941,0,'{"kind":"move","move":"h8"}');
INSERT INTO entries VALUES('45UDJ3XE',5,1798216389943,0,'{"kind":"move","seat":1,"move":"h9"}');
INSERT INTO entries VALUES('45UDJ3XE',6,1798216389945,0,'{"kind":"offer","offer":"draw"}');
INSERT INTO entries VALUES('45UDJ3XE',7,1798216389947,0,'{"kind":"offer","seat":1,"offer":"draw"}');
INSERT INTO entries VALUES('45UDJ3XE',8,1798216389947,0,'{"kind":"end","outcome":{"winners":[],"reason":"agreement"}}');
INSERT INTO entries VALUES('5MDEUQYG',1,1798216389833,0,'{"kind":"open","setup":{"game":"connect4","options":[{"name":"cols","value":"7"},{"name":"rows","value":"6"},{"name":"line","value":"4"}],"terms":{"clock":"none","rated":true},"host":{"id":"LV3OL4O2DJTXZZHIAIDBEHKZEN","name":"ada"},"seats":[{"kind":"player","player":"GR7XLKXY74HRO6PSLOVEAIODGD","name":"grace","rating":1338},{"kind":"player","player":"LV3OL4O2DJTXZZHIAIDBEHKZEN","name":"ada","rating":1662,"score":1}]}}');
INSERT INTO entries VALUES('5MDEUQYG',2,1798216389833,0,'{"kind":"start","seats":[{"kind":"player","player":"GR7XLKXY74HRO6PSLOVEAIODGD","name":"grace","rating":1338},{"kind":"player","player":"LV3OL4O2DJTXZZHIAIDBEHKZEN","name":"ada","rating":1662,"score":1}],"options":[{"name":"cols","value":"7"},{"name":"rows","value":"6"},{"name":"line","value":"4"}]}');
INSERT INTO entries VALUES('5YMHYJTQ',1,1798216389808,0,'{"kind":"open","setup":{"game":"connect4","options":[{"name":"cols","value":"7"},{"name":"rows","value":"6"},{"name":"line","value":"4"}],"terms":{"clock":"none","rated":true},"host":{"id":"LV3OL4O2DJTXZZHIAIDBEHKZEN","name":"ada"},"seats":[{"kind":"player","player":"LV3OL4O2DJTXZZHIAIDBEHKZEN","name":"ada","rating":1500},{"kind":"open"}]}}');
INSERT INTO entries VALUES('5YMHYJTQ',2,1798216389810,0,'{"kind":"sit","seat":1,"seats":[{"kind":"player","player":"LV3OL4O2DJTXZZHIAIDBEHKZEN","name":"ada","rating":1500},{"kind":"player","player":"GR7XLKXY74HRO6PSLOVEAIODGD","name":"grace","rating":1500}],"options":[{"name":"cols","value":"7"},{"name":"rows","value":"6"},{"name":"line","value":"4"}]}');
INSERT INTO entries VALUES('5YMHYJTQ',3,1798216389810,0,'{"kind":"start","seats":[{"kind":"player","player":"LV3OL4O2DJTXZZHIAIDBEHKZEN","name":"ada","rating":1500},{"kind":"player","player":"GR7XLKXY74HRO6PSLOVEAIODGD","name":"grace","rating":1500}],"options":[{"name":"cols","value":"7"},{"name":"rows","value":"6"},{"name":"line","value":"4"}]}');
INSERT INTO entries VALUES('5YMHYJTQ',4,1798216389813,0,'{"kind":"move","move":"4"}');
INSERT INTO entries VALUES('5YMHYJTQ',5,1798216389814,0,'{"kind":"move","seat":1,"move":"5"}');
INSERT INTO entries VALUES('5YMHYJTQ',6,1798216389816,0,'{"kind":"move","move":"4"}');
INSERT INTO entries VALUES('5YMHYJTQ',7,1798216389818,0,'{"kind":"move","seat":1,"move":"5"}');
INSERT INTO entries VALUES('5YMHYJTQ',8,1798216389819,0,'{"kind":"move","move":"4"}');
INSERT INTO entries VALUES('5YMHYJTQ',9,1798216389821,0,'{"kind":"move","seat":1,"move":"5"}');
INSERT INTO entries VALUES('5YMHYJTQ',10,1798216389822,0,'{"kind":"move","move":"4"}');
INSERT INTO entries VALUES('5YMHYJTQ',11,1798216389822,0,'{"kind":"end","outcome":{"winners":[0],"reason":"line"}}');
INSERT INTO entries VALUES('5YMHYJTQ',12,1798216389825,0,'{"kind":"offer","offer":"rematch"}');
INSERT INTO entries VALUES('5YMHYJTQ',13,1798216389833,0,'{"kind":"offer","seat":1,"offer":"rematch"}');
INSERT INTO entries VALUES('5YMHYJTQ',14,1798216389833,0,'{"kind":"rematch","next":"5MDEUQYG"}');
INSERT INTO entries VALUES('78HTPPJR',1,1798216389843,0,'{"kind":"open","setup":{"game":"chess","options":[{"name":"fen","value":""}],"terms":{"clock":"none","rated":true},"host":{"id":"LV3OL4O2DJTXZZHIAIDBEHKZEN","name":"ada"},"seats":[{"kind":"player","player":"LV3OL4O2DJTXZZHIAIDBEHKZEN","name":"ada","rating":1500},{"kind":"open"}]}}');
INSERT INTO entries VALUES('78HTPPJR',2,1798216389854,0,'{"kind":"sit","seat":1,"seats":[{"kind":"player","player":"LV3OL4O2DJTXZZHIAIDBEHKZEN","name":"ada","rating":1500},{"kind":"player","player":"GR7XLKXY74HRO6PSLOVEAIODGD","name":"grace","rating":1500}],"options":[{"name":"fen","value":""}]}');
INSERT INTO entries VALUES('78HTPPJR',3,1798216389854,0,'{"kind":"start","seats":[{"kind":"player","player":"LV3OL4O2DJTXZZHIAIDBEHKZEN","name":"ada","rating":1500},{"kind":"player","player":"GR7XLKXY74HRO6PSLOVEAIODGD","name":"grace","rating":1500}],"options":[{"name":"fen","value":""}]}');
INSERT INTO entries VALUES('78HTPPJR',4,1798216389860,0,'{"kind":"move","move":"f2f3"}');
INSERT INTO entries VALUES('78HTPPJR',5,1798216389869,0,'{"kind":"move","seat":1,"move":"e7e5"}');
INSERT INTO entries VALUES('78HTPPJR',6,1798216389871,0,'{"kind":"move","move":"g2g4"}');
INSERT INTO entries VALUES('78HTPPJR',7,1798216389874,0,'{"kind":"move","seat":1,"move":"d8h4"}');
INSERT INTO entries VALUES('78HTPPJR',8,1798216389874,0,'{"kind":"end","outcome":{"winners":[1],"reason":"checkmate"}}');
INSERT INTO entries VALUES('FH98CP3H',1,1798216389884,0,'{"kind":"open","setup":{"game":"chess","options":[{"name":"fen","value":""}],"terms":{"clock":"1d","opening":["e2e4","e7e5"]},"host":{"id":"LV3OL4O2DJTXZZHIAIDBEHKZEN","name":"ada"},"seats":[{"kind":"player","player":"LV3OL4O2DJTXZZHIAIDBEHKZEN","name":"ada","rating":1338},{"kind":"open"}]}}');
INSERT INTO entries VALUES('FH98CP3H',2,1798216389886,0,'{"kind":"sit","seat":1,"seats":[{"kind":"player","player":"LV3OL4O2DJTXZZHIAIDBEHKZEN","name":"ada","rating":1338},{"kind":"player","player":"GR7XLKXY74HRO6PSLOVEAIODGD","name":"grace","rating":1662}],"options":[{"name":"fen","value":""}]}');
INSERT INTO entries VALUES('FH98CP3H',3,1798216389886,0,'{"kind":"start","seats":[{"kind":"player","player":"LV3OL4O2DJTXZZHIAIDBEHKZEN","name":"ada","rating":1338},{"kind":"player","player":"GR7XLKXY74HRO6PSLOVEAIODGD","name":"grace","rating":1662}],"options":[{"name":"fen","value":""}]}');
INSERT INTO entries VALUES('FH98CP3H',4,1798216389886,0,'{"kind":"opening","move":"e2e4"}');
INSERT INTO entries VALUES('FH98CP3H',5,1798216389886,0,'{"kind":"opening","seat":1,"move":"e7e5"}');
INSERT INTO entries VALUES('FH98CP3H',6,1798216389888,0,'{"kind":"move","move":"g1f3"}');
INSERT INTO entries VALUES('FH98CP3H',7,1798216389890,0,'{"kind":"move","seat":1,"move":"b8c6"}');
INSERT INTO entries VALUES('FH98CP3H',8,1798216389892,0,'{"kind":"offer","seat":1,"offer":"undo"}');
INSERT INTO entries VALUES('FH98CP3H',9,1798216389893,0,'{"kind":"offer","offer":"undo"}');
INSERT INTO entries VALUES('FH98CP3H',10,1798216389893,0,'{"kind":"undo","seat":1}');
INSERT INTO entries VALUES('FH98CP3H',11,1798216389895,0,'{"kind":"offer","offer":"draw"}');
INSERT INTO entries VALUES('FH98CP3H',12,1798216389897,0,'{"kind":"decline","seat":1}');
INSERT INTO entries VALUES('FH98CP3H',13,1798216389898,0,'{"kind":"offer","offer":"pause"}');
INSERT INTO entries VALUES('FH98CP3H',14,1798216389899,0,'{"kind":"offer","seat":1,"offer":"pause"}');
INSERT INTO entries VALUES('FH98CP3H',15,1798216389899,0,'{"kind":"pause"}');
INSERT INTO entries VALUES('FH98CP3H',16,1798216389901,0,'{"kind":"resume"}');
INSERT INTO entries VALUES('GTXAYRTV',1,1798216389756,0,'{"kind":"open","setup":{"game":"tictactoe","options":[{"name":"size","value":"3"},{"name":"line","value":"3"},{"name":"dims","value":"2"},{"name":"symbols","value":"X,O,A,H,S,T,V,Z"}],"terms":{"clock":"none","tournament":{"code":"54P9QX4M","wait":"10m"}},"seats":[{"kind":"player","player":"LV3OL4O2DJTXZZHIAIDBEHKZEN","name":"ada","rating":1500,"symbol":"X"},{"kind":"player","player":"KQM3AF3U4I6BVD3F3Y2MCFKT44","name":"barbara","rating":1500,"symbol":"O"}]}}');
INSERT INTO entries VALUES('GTXAYRTV',2,1798216389756,0,'{"kind":"start","seats":[{"kind":"player","player":"LV3OL4O2DJTXZZHIAIDBEHKZEN","name":"ada","rating":1500,"symbol":"X"},{"kind":"player","player":"KQM3AF3U4I6BVD3F3Y2MCFKT44","name":"barbara","rating":1500,"symbol":"O"}],"options":[{"name":"size","value":"3"},{"name":"line","value":"3"},{"name":"dims","value":"2"},{"name":"symbols","value":"X,O,A,H,S,T,V,Z"}]}');
INSERT INTO entries VALUES('GTXAYRTV',3,1798216389791,0,'{"kind":"move","move":"a1"}');
INSERT INTO entries VALUES('GTXAYRTV',4,1798216389796,0,'{"kind":"move","seat":1,"move":"a2"}');
INSERT INTO entries VALUES('GTXAYRTV',5,1798216389798,0,'{"kind":"move","move":"b1"}');
INSERT INTO entries VALUES('GTXAYRTV',6,1798216389800,0,'{"kind":"move","seat":1,"move":"b2"}');
INSERT INTO entries VALUES('GTXAYRTV',7,1798216389802,0,'{"kind":"move","move":"c1"}');
INSERT INTO entries VALUES('GTXAYRTV',8,1798216389802,0,'{"kind":"end","outcome":{"winners":[0],"reason":"line"}}');
INSERT INTO entries VALUES('GYWRRG2T',1,1798216389949,0,'{"kind":"open","setup":{"game":"snakes","options":[{"name":"board","value":"random"},{"name":"dice","value":"loaded"}],"terms":{"clock":"none"},"host":{"id":"LV3OL4O2DJTXZZHIAIDBEHKZEN","name":"ada"},"seats":[{"kind":"player","player":"LV3OL4O2DJTXZZHIAIDBEHKZEN","name":"ada"},{"kind":"open"}]}}');
INSERT INTO entries VALUES('GYWRRG2T',2,1798216389953,0,'{"kind":"sit","seat":1,"seats":[{"kind":"player","player":"LV3OL4O2DJTXZZHIAIDBEHKZEN","name":"ada"},{"kind":"player","player":"GR7XLKXY74HRO6PSLOVEAIODGD","name":"grace"}],"options":[{"name":"board","value":"random"},{"name":"dice","value":"loaded"}]}');
INSERT INTO entries VALUES('GYWRRG2T',3,1798216389953,0,'{"kind":"start","seats":[{"kind":"player","player":"LV3OL4O2DJTXZZHIAIDBEHKZEN","name":"ada"},{"kind":"player","player":"GR7XLKXY74HRO6PSLOVEAIODGD","name":"grace"}],"options":[{"name":"board","value":"random"},{"name":"dice","value":"loaded"}]}');
INSERT INTO entries VALUES('GYWRRG2T',4,1798216389953,0,'{"kind":"move","seat":-1,"move":"2-37,91-90,14-26,84-39,29-50,75-55,35-54,68-52,43-96,57-23,59-61,41-22,67-93,32-13,76-97,30-10"}');
INSERT INTO entries VALUES('GYWRRG2T',5,1798216389955,0,'{"kind":"move","move":"roll"}');
INSERT INTO entries VALUES('GYWRRG2T',6,1798216389955,0,'{"kind":"move","seat":-1,"move":"6"}');
INSERT INTO entries VALUES('GYWRRG2T',7,1798216389957,0,'{"kind":"move","seat":1,"move":"roll"}');
INSERT INTO entries VALUES('GYWRRG2T',8,1798216389957,0,'{"kind":"move","seat":-1,"move":"5"}');
INSERT INTO entries VALUES('GYWRRG2T',9,1798216389958,0,'{"kind":"move","move":"roll"}');
INSERT INTO entries VALUES('GYWRRG2T',10,1798216389958,0,'{"kind":"move","seat":-1,"move":"5"}');
INSERT INTO entries VALUES('GYWRRG2T',11,1798216389959,0,'{"kind":"move","seat":1,"move":"roll"}');
INSERT INTO entries VALUES('GYWRRG2T',12,1798216389959,0,'{"kind":"move","seat":-1,"move":"1"}');
INSERT INTO entries VALUES('GYWRRG2T',13,1798216389961,0,'{"kind":"move","seat":-3,"move":"dice fair"}');
INSERT INTO entries VALUES('RU66J5XJ',1,1798216390084,0,'{"kind":"open","setup":{"game":"connect4","options":[{"name":"cols","value":"9"},{"name":"rows","value":"6"},{"name":"line","value":"4"}],"terms":{"clock":"none","shuffle":true},"host":{"id":"QDGZHYFPSVZ5IEUOSNV3QYJZPM","name":"linus"},"seats":[{"kind":"player","player":"QDGZHYFPSVZ5IEUOSNV3QYJZPM","name":"linus","rating":1500},{"kind":"open","player":"LV3OL4O2DJTXZZHIAIDBEHKZEN","name":"ada"},{"kind":"bot","name":"Hard bot","level":"hard"}]}}');
INSERT INTO entries VALUES('RU66J5XJ',2,1798216390104,0,'{"kind":"rename","rename":{"from":"QDGZHYFPSVZ5IEUOSNV3QYJZPM","to":{"id":"QDGZHYFPSVZ5IEUOSNV3QYJZPM","name":"torvalds"}}}');
INSERT INTO entries VALUES('T4VCFKXY',1,1798216389962,0,'{"kind":"open","setup":{"game":"tiles","options":[{"name":"deal","value":"same"}],"terms":{"clock":"none"},"host":{"id":"LV3OL4O2DJTXZZHIAIDBEHKZEN","name":"ada"},"seats":[{"kind":"player","player":"LV3OL4O2DJTXZZHIAIDBEHKZEN","name":"ada","rating":1500},{"kind":"open"}]}}');
INSERT INTO entries VALUES('T4VCFKXY',2,1798216389965,0,'{"kind":"sit","seat":1,"seats":[{"kind":"player","player":"LV3OL4O2DJTXZZHIAIDBEHKZEN","name":"ada","rating":1500},{"kind":"player","player":"GR7XLKXY74HRO6PSLOVEAIODGD","name":"grace","rating":1500}],"options":[{"name":"deal","value":"same"}]}');
INSERT INTO entries VALUES('T4VCFKXY',3,1798216389965,0,'{"kind":"start","seats":[{"kind":"player","player":"LV3OL4O2DJTXZZHIAIDBEHKZEN","name":"ada","rating":1500},{"kind":"player","player":"GR7XLKXY74HRO6PSLOVEAIODGD","name":"grace","rating":1500}],"options":[{"name":"deal","value":"same"}]}');
INSERT INTO entries VALUES('T4VCFKXY',4,1798216389965,0,'{"kind":"move","seat":-1,"move":"deal ETISRYPEIOOLUER"}');
INSERT INTO entries VALUES('T4VCFKXY',5,1798216390080,0,'{"kind":"move","move":"place c4 E"}');
INSERT INTO entries VALUES('TUXPR2GN',1,1798216389903,0,'{"kind":"open","setup":{"game":"cube","options":[{"name":"size","value":"4"},{"name":"line","value":"4"},{"name":"dims","value":"3"},{"name":"symbols","value":"A,B"}],"terms":{"clock":"none","private":true},"host":{"id":"LV3OL4O2DJTXZZHIAIDBEHKZEN","name":"ada"},"seats":[{"kind":"player","player":"LV3OL4O2DJTXZZHIAIDBEHKZEN","name":"ada","rating":1500,"symbol":"A","chosen":true},{"kind":"open","symbol":"B","chosen":true}]}}');
INSERT INTO entries VALUES('TUXPR2GN',2,1798216389909,0,'{"kind":"sit","seat":1,"seats":[{"kind":"player","player":"LV3OL4O2DJTXZZHIAIDBEHKZEN","name":"ada","rating":1500,"symbol":"A","chosen":true},{"kind":"player","player":"GR7XLKXY74HRO6PSLOVEAIODGD","name":"grace","rating":1500,"symbol":"B","chosen":true}],"options":[{"name":"size","value":"4"},{"name":"line","value":"4"},{"name":"dims","value":"3"},{"name":"symbols","value":"A,B"}]}');
INSERT INTO entries VALUES('TUXPR2GN',3,1798216389909,0,'{"kind":"start","seats":[{"kind":"player","player":"LV3OL4O2DJTXZZHIAIDBEHKZEN","name":"ada","rating":1500,"symbol":"A","chosen":true},{"kind":"player","player":"GR7XLKXY74HRO6PSLOVEAIODGD","name":"grace","rating":1500,"symbol":"B","chosen":true}],"options":[{"name":"size","value":"4"},{"name":"line","value":"4"},{"name":"dims","value":"3"},{"name":"symbols","value":"A,B"}]}');
INSERT INTO entries VALUES('TUXPR2GN',4,1798216389912,0,'{"kind":"move","move":"b2/3"}');
INSERT INTO entries VALUES('TUXPR2GN',5,1798216389913,0,'{"kind":"move","seat":1,"move":"a1/1"}');
INSERT INTO entries VALUES('TUXPR2GN',6,1798216389915,0,'{"kind":"retire","seat":1,"reason":"resigned"}');
INSERT INTO entries VALUES('TUXPR2GN',7,1798216389915,0,'{"kind":"end","outcome":{"winners":[0],"reason":"resigned"}}');
INSERT INTO entries VALUES('XNC25XQQ',1,1798216389805,0,'{"kind":"open","setup":{"game":"tictactoe","options":[{"name":"size","value":"3"},{"name":"line","value":"3"},{"name":"dims","value":"2"},{"name":"symbols","value":"X,O,A,H,S,T,V,Z"}],"terms":{"clock":"none","tournament":{"code":"54P9QX4M","wait":"10m"}},"seats":[{"kind":"player","player":"QDGZHYFPSVZ5IEUOSNV3QYJZPM","name":"linus","rating":1500,"symbol":"X"},{"kind":"player","player":"LV3OL4O2DJTXZZHIAIDBEHKZEN","name":"ada","rating":1500,"symbol":"O"}]}}');
INSERT INTO entries VALUES('XNC25XQQ',2,1798216389805,0,'{"kind":"start","seats":[{"kind":"player","player":"QDGZHYFPSVZ5IEUOSNV3QYJZPM","name":"linus","rating":1500,"symbol":"X"},{"kind":"player","player":"LV3OL4O2DJTXZZHIAIDBEHKZEN","name":"ada","rating":1500,"symbol":"O"}],"options":[{"name":"size","value":"3"},{"name":"line","value":"3"},{"name":"dims","value":"2"},{"name":"symbols","value":"X,O,A,H,S,T,V,Z"}]}');
INSERT INTO entries VALUES('XNC25XQQ',3,1798216390109,0,'{"kind":"rename","rename":{"from":"QDGZHYFPSVZ5IEUOSNV3QYJZPM","to":{"id":"QDGZHYFPSVZ5IEUOSNV3QYJZPM","name":"torvalds"}}}');
CREATE TABLE members (
    code     TEXT NOT NULL REFERENCES tables (code),
    player   TEXT NOT NULL, -- an account or a guest
    game     TEXT NOT NULL,
    private  BOOLEAN NOT NULL,
    finished BIGINT NOT NULL, -- 0 until then
    fared    TEXT, -- win, draw or loss, unless they played only themselves
    PRIMARY KEY (code, player)
) WITHOUT ROWID;
INSERT INTO members VALUES('3XA4V7EG','GR7XLKXY74HRO6PSLOVEAIODGD','tictactoe',0,1798216389785,'loss');
INSERT INTO members VALUES('3XA4V7EG','QDGZHYFPSVZ5IEUOSNV3QYJZPM','tictactoe',0,1798216389785,'win');
INSERT INTO members VALUES('45UDJ3XE','GR7XLKXY74HRO6PSLOVEAIODGD','gomoku',0,1798216389947,'draw');
INSERT INTO members VALUES('45UDJ3XE','LV3OL4O2DJTXZZHIAIDBEHKZEN','gomoku',0,1798216389947,'draw');
INSERT INTO members VALUES('5MDEUQYG','GR7XLKXY74HRO6PSLOVEAIODGD','connect4',0,0,NULL);
INSERT INTO members VALUES('5MDEUQYG','LV3OL4O2DJTXZZHIAIDBEHKZEN','connect4',0,0,NULL);
INSERT INTO members VALUES('5YMHYJTQ','GR7XLKXY74HRO6PSLOVEAIODGD','connect4',0,1798216389822,'loss');
INSERT INTO members VALUES('5YMHYJTQ','LV3OL4O2DJTXZZHIAIDBEHKZEN','connect4',0,1798216389822,'win');
INSERT INTO members VALUES('78HTPPJR','GR7XLKXY74HRO6PSLOVEAIODGD','chess',0,1798216389874,'win');
INSERT INTO members VALUES('78HTPPJR','LV3OL4O2DJTXZZHIAIDBEHKZEN','chess',0,1798216389874,'loss');
INSERT INTO members VALUES('FH98CP3H','GR7XLKXY74HRO6PSLOVEAIODGD','chess',0,0,NULL);
INSERT INTO members VALUES('FH98CP3H','LV3OL4O2DJTXZZHIAIDBEHKZEN','chess',0,0,NULL);
INSERT INTO members VALUES('GTXAYRTV','KQM3AF3U4I6BVD3F3Y2MCFKT44','tictactoe',0,1798216389802,'loss');
INSERT INTO members VALUES('GTXAYRTV','LV3OL4O2DJTXZZHIAIDBEHKZEN','tictactoe',0,1798216389802,'win');
INSERT INTO members VALUES('GYWRRG2T','GR7XLKXY74HRO6PSLOVEAIODGD','snakes',0,0,NULL);
INSERT INTO members VALUES('GYWRRG2T','LV3OL4O2DJTXZZHIAIDBEHKZEN','snakes',0,0,NULL);
INSERT INTO members VALUES('RU66J5XJ','LV3OL4O2DJTXZZHIAIDBEHKZEN','connect4',0,0,NULL);
INSERT INTO members VALUES('RU66J5XJ','QDGZHYFPSVZ5IEUOSNV3QYJZPM','connect4',0,0,NULL);
INSERT INTO members VALUES('T4VCFKXY','GR7XLKXY74HRO6PSLOVEAIODGD','tiles',0,0,NULL);
INSERT INTO members VALUES('T4VCFKXY','LV3OL4O2DJTXZZHIAIDBEHKZEN','tiles',0,0,NULL);
INSERT INTO members VALUES('TUXPR2GN','GR7XLKXY74HRO6PSLOVEAIODGD','cube',1,1798216389915,'loss');
INSERT INTO members VALUES('TUXPR2GN','LV3OL4O2DJTXZZHIAIDBEHKZEN','cube',1,1798216389915,'win');
INSERT INTO members VALUES('XNC25XQQ','LV3OL4O2DJTXZZHIAIDBEHKZEN','tictactoe',0,0,NULL);
INSERT INTO members VALUES('XNC25XQQ','QDGZHYFPSVZ5IEUOSNV3QYJZPM','tictactoe',0,0,NULL);
CREATE TABLE ratings (
    player     TEXT NOT NULL,
    game       TEXT NOT NULL,
    standing   DOUBLE PRECISION NOT NULL,
    deviation  DOUBLE PRECISION NOT NULL,
    volatility DOUBLE PRECISION NOT NULL,
    games      INTEGER NOT NULL,
    updated    BIGINT NOT NULL,
    PRIMARY KEY (player, game)
) WITHOUT ROWID;
INSERT INTO ratings VALUES('GR7XLKXY74HRO6PSLOVEAIODGD','chess',1662.3108950330170045,290.31896201791761315,0.059999675372348536261,1,1798216389876);
INSERT INTO ratings VALUES('GR7XLKXY74HRO6PSLOVEAIODGD','connect4',1337.6891049669829954,290.31896201791761315,0.059999675372348536261,1,1798216389823);
INSERT INTO ratings VALUES('LV3OL4O2DJTXZZHIAIDBEHKZEN','chess',1337.6891049669829954,290.31896201791761315,0.059999675372348536261,1,1798216389876);
INSERT INTO ratings VALUES('LV3OL4O2DJTXZZHIAIDBEHKZEN','connect4',1662.3108950330170045,290.31896201791761315,0.059999675372348536261,1,1798216389823);
CREATE TABLE results (
    code            TEXT NOT NULL REFERENCES tables (code),
    seat            INTEGER NOT NULL,
    player          TEXT NOT NULL,
    game            TEXT NOT NULL,
    at              BIGINT NOT NULL,
    luck            BOOLEAN NOT NULL,
    standing_before INTEGER NOT NULL,
    standing_after  INTEGER NOT NULL,
    PRIMARY KEY (code, seat)
) WITHOUT ROWID;
INSERT INTO results VALUES('5YMHYJTQ',0,'LV3OL4O2DJTXZZHIAIDBEHKZEN','connect4',1798216389823,0,1500,1662);
INSERT INTO results VALUES('5YMHYJTQ',1,'GR7XLKXY74HRO6PSLOVEAIODGD','connect4',1798216389823,0,1500,1338);
INSERT INTO results VALUES('78HTPPJR',0,'LV3OL4O2DJTXZZHIAIDBEHKZEN','chess',1798216389876,0,1500,1338);
INSERT INTO results VALUES('78HTPPJR',1,'GR7XLKXY74HRO6PSLOVEAIODGD','chess',1798216389876,0,1500,1662);
CREATE TABLE tokens (
    hash        TEXT PRIMARY KEY,
    id          TEXT NOT NULL,
    player      TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    fingerprint TEXT NOT NULL REFERENCES player_keys (fingerprint) ON DELETE CASCADE,
    key_blob    BYTEA,
    created     BIGINT NOT NULL,
    UNIQUE (player, id)
);
INSERT INTO tokens VALUES('4ab5ff9ab7bc564b4f82873996c528a3753a73ee29e497898671087ed6885928','EUY8R58D','LV3OL4O2DJTXZZHIAIDBEHKZEN','SHA256:18X0UN2F20oCJfVsuvLj3ZgpVIxtNeKpuCIo1v+4Pdc',X'0000000b7373682d6564323535313900000020047b6b39f76fa00d5e82d6a830c39b6e5880f4cd8cb63db4364665c90b851b0c',1798216390126);
CREATE TABLE listed_names (
    folded TEXT PRIMARY KEY,
    player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE
);
CREATE TABLE invitations (
    id      TEXT PRIMARY KEY,
    hash    TEXT NOT NULL UNIQUE,
    made_by TEXT NOT NULL,
    uses    INTEGER NOT NULL,
    used    INTEGER NOT NULL,
    expires BIGINT NOT NULL,
    player  TEXT REFERENCES players (id) ON DELETE CASCADE -- whom it lets back in, if it is for that
);
CREATE TABLE sanctions (
    player TEXT NOT NULL, -- an account or a guest
    kind   TEXT NOT NULL, -- ban or mute
    name   TEXT NOT NULL, -- by which to lift it from a guest who has gone
    PRIMARY KEY (player, kind)
);
INSERT INTO sanctions VALUES('5L4RZXPM5ANJO67T375YE24MQR','ban','ken');
INSERT INTO sanctions VALUES('KQM3AF3U4I6BVD3F3Y2MCFKT44','mute','barbara');
CREATE TABLE barred_networks (
    network TEXT NOT NULL,
    player  TEXT NOT NULL, -- with whose ban it is lifted
    expires BIGINT NOT NULL,
    PRIMARY KEY (network, player)
);
CREATE TABLE tournaments (
    code    TEXT PRIMARY KEY,
    seq     INTEGER NOT NULL,
    opened  BIGINT NOT NULL,
    ended   BIGINT NOT NULL, -- 0 until then
    status  TEXT NOT NULL,
    private BOOLEAN NOT NULL,
    summary TEXT NOT NULL,
    state   TEXT NOT NULL
);
INSERT INTO tournaments VALUES('54P9QX4M',8,1798216389738,0,'playing',0,'{"code":"54P9QX4M","game":"tictactoe","format":"knockout","name":"Tic-Tac-Toe knockout","host":"ada","status":"playing","entrants":4,"stage":"Final"}','{"code":"54P9QX4M","seq":8,"format":"knockout","host":{"id":"LV3OL4O2DJTXZZHIAIDBEHKZEN","name":"ada"},"opened":"2026-12-25T16:33:09.73814631Z","title":"Tic-Tac-Toe","details":null,"tables":{"game":"tictactoe","options":[{"name":"size","value":"3"},{"name":"line","value":"3"},{"name":"dims","value":"2"},{"name":"symbols","value":"X,O,A,H,S,T,V,Z"}],"terms":{"clock":"none","tournament":{"code":"54P9QX4M","wait":"10m"}},"seats":[{"kind":"open","symbol":"X"},{"kind":"open","symbol":"O"}]},"lot":5565054786144821994,"status":"playing","entrants":[{"id":"QDGZHYFPSVZ5IEUOSNV3QYJZPM","name":"torvalds"},{"id":"LV3OL4O2DJTXZZHIAIDBEHKZEN","name":"ada"},{"id":"KQM3AF3U4I6BVD3F3Y2MCFKT44","name":"barbara"},{"id":"GR7XLKXY74HRO6PSLOVEAIODGD","name":"grace"}],"rounds":[[{"sides":[1,4],"games":[{"table":"3XA4V7EG","seats":[1,4],"over":true,"winner":1}],"over":true,"winner":1},{"sides":[2,3],"games":[{"table":"GTXAYRTV","seats":[2,3],"over":true,"winner":2}],"over":true,"winner":2}],[{"sides":[1,2],"games":[{"table":"XNC25XQQ","seats":[1,2]}]}]]}');
CREATE TABLE tournament_members (
    code   TEXT NOT NULL REFERENCES tournaments (code),
    player TEXT NOT NULL, -- an account or a guest
    host   BOOLEAN NOT NULL,
    PRIMARY KEY (code, player)
) WITHOUT ROWID;
INSERT INTO tournament_members VALUES('54P9QX4M','GR7XLKXY74HRO6PSLOVEAIODGD',0);
INSERT INTO tournament_members VALUES('54P9QX4M','KQM3AF3U4I6BVD3F3Y2MCFKT44',0);
INSERT INTO tournament_members VALUES('54P9QX4M','LV3OL4O2DJTXZZHIAIDBEHKZEN',1);
INSERT INTO tournament_members VALUES('54P9QX4M','QDGZHYFPSVZ5IEUOSNV3QYJZPM',0);
CREATE TABLE claimed_messages (
    name TEXT PRIMARY KEY,
    at   BIGINT NOT NULL
) WITHOUT ROWID;
CREATE TABLE seeks (
    id      TEXT PRIMARY KEY,
    game    TEXT NOT NULL,
    seat    TEXT NOT NULL,
    since   BIGINT NOT NULL,
    expires BIGINT NOT NULL,
    paired  TEXT NOT NULL DEFAULT '' -- the table that was made for it
);
CREATE TABLE settled (
    name  TEXT PRIMARY KEY,
    value TEXT NOT NULL
);
INSERT INTO settled VALUES('id','RSGJZBO3GUAELAJEL22KBJFBZQ');
DELETE FROM sqlite_sequence;
INSERT INTO sqlite_sequence VALUES('goose_db_version',7);
CREATE INDEX player_keys_by_player ON player_keys (player, added);
CREATE INDEX tables_by_listing ON tables (listed, opened) WHERE listed IS NOT NULL;
CREATE INDEX tables_by_deadline ON tables (deadline) WHERE deadline IS NOT NULL;
CREATE INDEX members_by_player ON members (player, finished);
CREATE INDEX ratings_by_standing ON ratings (game, standing);
CREATE INDEX results_by_player ON results (player, game, at);
CREATE INDEX tokens_by_key ON tokens (fingerprint);
CREATE INDEX listed_names_by_player ON listed_names (player);
CREATE INDEX tournaments_by_end ON tournaments (ended, opened);
CREATE INDEX tournament_members_by_player ON tournament_members (player);
CREATE INDEX claimed_messages_by_age ON claimed_messages (at);
CREATE INDEX results_by_week ON results (game, at);
COMMIT;
