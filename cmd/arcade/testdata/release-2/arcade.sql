PRAGMA foreign_keys=OFF;
BEGIN TRANSACTION;
CREATE TABLE goose_db_version (
		id INTEGER PRIMARY KEY AUTOINCREMENT,
		version_id INTEGER NOT NULL,
		is_applied INTEGER NOT NULL,
		tstamp TIMESTAMP DEFAULT (datetime('now'))
	);
INSERT INTO goose_db_version VALUES(1,0,1,'2026-12-31 23:43:02');
INSERT INTO goose_db_version VALUES(2,1,1,'2026-12-31 23:43:02');
INSERT INTO goose_db_version VALUES(3,2,1,'2026-12-31 23:43:02');
INSERT INTO goose_db_version VALUES(4,3,1,'2026-12-31 23:43:02');
INSERT INTO goose_db_version VALUES(5,4,1,'2026-12-31 23:43:02');
INSERT INTO goose_db_version VALUES(6,5,1,'2026-12-31 23:43:02');
INSERT INTO goose_db_version VALUES(7,6,1,'2026-12-31 23:43:02');
INSERT INTO goose_db_version VALUES(8,7,1,'2026-12-31 23:43:02');
INSERT INTO goose_db_version VALUES(9,8,1,'2026-12-31 23:43:02');
INSERT INTO goose_db_version VALUES(10,9,1,'2026-12-31 23:43:02');
INSERT INTO goose_db_version VALUES(11,10,1,'2026-12-31 23:43:02');
INSERT INTO goose_db_version VALUES(12,11,1,'2026-12-31 23:43:02');
INSERT INTO goose_db_version VALUES(13,12,1,'2026-12-31 23:43:02');
INSERT INTO goose_db_version VALUES(14,13,1,'2026-12-31 23:43:02');
INSERT INTO goose_db_version VALUES(15,14,1,'2026-12-31 23:43:02');
INSERT INTO goose_db_version VALUES(16,15,1,'2026-12-31 23:43:02');
INSERT INTO goose_db_version VALUES(17,16,1,'2026-12-31 23:43:02');
INSERT INTO goose_db_version VALUES(18,17,1,'2026-12-31 23:43:02');
CREATE TABLE players (
    id          TEXT PRIMARY KEY,
    name        TEXT NOT NULL,
    folded      TEXT NOT NULL UNIQUE,
    looks_lower TEXT NOT NULL UNIQUE,
    looks_upper TEXT NOT NULL UNIQUE,
    settings    TEXT NOT NULL,
    created     BIGINT NOT NULL
, network TEXT NOT NULL DEFAULT '', last_seen BIGINT NOT NULL DEFAULT 0, program BOOLEAN NOT NULL DEFAULT FALSE, departed BOOLEAN NOT NULL DEFAULT FALSE);
INSERT INTO players VALUES('ASZSZHYIOXLNSXDTMKBO6ERAGV','ada','ada','ada','ada','{"theme":"light","colors":"auto","motion":true,"bell":true,"mouse":true,"pieces":"letters","notify":false,"speech":false}',1798760582126,'127.0.0.1',1798760582128,0,0);
INSERT INTO players VALUES('4DEEVVN7R3QQH7Y7PE64I4YZ2F','grace','grace','grace','grace','{}',1798760582133,'127.0.0.1',1798760582134,0,0);
INSERT INTO players VALUES('BDGEJUOHMGE54T5KZ7XJRIV3MP','linus','linus','linus','linus','{}',1798760582138,'127.0.0.1',1798760582140,0,0);
INSERT INTO players VALUES('U4YFLTAGUGXRYIUXIG3VWWT33G','ken','ken','ken','ken','{}',1798760582146,'127.0.0.1',1798760582147,0,0);
INSERT INTO players VALUES('FPAIOB6IFFM5H6IPW5KWCDCZNP','barbara','barbara','barbara','barbara','{}',1798760582151,'127.0.0.1',1798760582152,0,0);
INSERT INTO players VALUES('DYCQXMPPE7UQFB3DZJPBAYIMH6','robot','robot','robot','robot','{}',1798760582157,'127.0.0.1',1798760582158,1,0);
CREATE TABLE player_keys (
    fingerprint TEXT PRIMARY KEY,
    player      TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    type        TEXT NOT NULL,
    added       BIGINT NOT NULL
, invited BOOLEAN NOT NULL DEFAULT FALSE, listed_by TEXT NOT NULL DEFAULT '', sponsor TEXT NOT NULL DEFAULT '{}');
INSERT INTO player_keys VALUES('SHA256:18X0UN2F20oCJfVsuvLj3ZgpVIxtNeKpuCIo1v+4Pdc','ASZSZHYIOXLNSXDTMKBO6ERAGV','ssh-ed25519',1798760582126,0,'','{}');
INSERT INTO player_keys VALUES('SHA256:3NzGg/nLfmO/jaQkgjmJy/kCofgGtD7kVmORstRhqEA','4DEEVVN7R3QQH7Y7PE64I4YZ2F','ssh-ed25519',1798760582133,0,'','{}');
INSERT INTO player_keys VALUES('SHA256:lspKlmCABBEjevHZBtdWFHTZVL6KLn6Rkfq/U08FUDc','BDGEJUOHMGE54T5KZ7XJRIV3MP','ssh-ed25519',1798760582138,0,'','{}');
INSERT INTO player_keys VALUES('SHA256:RQ0KbZeiIiFhBoo9PgnAU4OpCt3EPzKhoX6EQyH+wcI','U4YFLTAGUGXRYIUXIG3VWWT33G','ssh-ed25519',1798760582146,0,'','{}');
INSERT INTO player_keys VALUES('SHA256:GqJGk1sGb6hYfY4aH6o8r7xFc0IOOPOoyEKTK8Hqxoc','FPAIOB6IFFM5H6IPW5KWCDCZNP','ssh-ed25519',1798760582151,0,'','{}');
INSERT INTO player_keys VALUES('SHA256:VSyvZFE2WugTEOm0Ho184ZizYj2Ym+1qVs/+X9bYJiA','DYCQXMPPE7UQFB3DZJPBAYIMH6','ssh-ed25519',1798760582157,0,'','{}');
CREATE TABLE links (
    player      TEXT PRIMARY KEY REFERENCES players (id) ON DELETE CASCADE,
    code_hash   TEXT NOT NULL UNIQUE,
    expires     BIGINT NOT NULL,
    fingerprint TEXT
, sponsor TEXT NOT NULL DEFAULT '{}', key_type TEXT NOT NULL DEFAULT '');
CREATE TABLE mutes (
    player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    muted  TEXT NOT NULL,
    name   TEXT NOT NULL,
    PRIMARY KEY (player, muted)
);
INSERT INTO mutes VALUES('ASZSZHYIOXLNSXDTMKBO6ERAGV','FPAIOB6IFFM5H6IPW5KWCDCZNP','barbara');
CREATE TABLE uptime (
    beat BIGINT NOT NULL,
    down BIGINT NOT NULL
, bus_down BIGINT NOT NULL DEFAULT 0);
INSERT INTO uptime VALUES(1798760585994,0,0);
CREATE TABLE tables (
    code     TEXT PRIMARY KEY,
    seq      INTEGER NOT NULL,
    opened   BIGINT NOT NULL,
    listed   TEXT, -- the status under which the lobby lists it, if it does
    deadline BIGINT,
    summary  TEXT NOT NULL
, premoves TEXT NOT NULL DEFAULT '[]', premove_version BIGINT NOT NULL DEFAULT 0);
INSERT INTO tables VALUES('9C68236U',9,1798760582166,NULL,NULL,'{"code":"9C68236U","game":"tictactoe","clock":"none","rated":true,"host":{"id":"ASZSZHYIOXLNSXDTMKBO6ERAGV","name":"ada"},"opened":"2026-12-31T23:43:02.166Z","status":"finished","seats":[{"kind":"player","player":"ASZSZHYIOXLNSXDTMKBO6ERAGV","name":"ada","rating":1500,"symbol":"X"},{"kind":"player","player":"4DEEVVN7R3QQH7Y7PE64I4YZ2F","name":"grace","rating":1500,"symbol":"O"}],"outcome":{"winners":[0],"reason":"line"}}','[]',0);
INSERT INTO tables VALUES('3A79EFAV',8,1798760582188,NULL,NULL,'{"code":"3A79EFAV","game":"chess","clock":"5+3","rated":true,"host":{"id":"4DEEVVN7R3QQH7Y7PE64I4YZ2F","name":"grace"},"opened":"2026-12-31T23:43:02.188Z","status":"finished","seats":[{"kind":"player","player":"4DEEVVN7R3QQH7Y7PE64I4YZ2F","name":"grace","rating":1500},{"kind":"player","player":"ASZSZHYIOXLNSXDTMKBO6ERAGV","name":"ada","rating":1500}],"outcome":{"winners":[1],"reason":"checkmate"}}','[]',0);
INSERT INTO tables VALUES('RJQKYRAF',6,1798760582204,'playing',1798846982213,'{"code":"RJQKYRAF","game":"chess","clock":"1d","host":{"id":"ASZSZHYIOXLNSXDTMKBO6ERAGV","name":"ada"},"opened":"2026-12-31T23:43:02.204Z","status":"playing","seats":[{"kind":"player","player":"ASZSZHYIOXLNSXDTMKBO6ERAGV","name":"ada","rating":1662},{"kind":"player","player":"4DEEVVN7R3QQH7Y7PE64I4YZ2F","name":"grace","rating":1338}],"to_act":[1]}','[{"text":"Bb5","move":"f1b5","seat":0,"seq":6}]',1);
INSERT INTO tables VALUES('R6F2XRKM',6,1798760582218,'playing',NULL,'{"code":"R6F2XRKM","game":"connect4","clock":"none","host":{"id":"ASZSZHYIOXLNSXDTMKBO6ERAGV","name":"ada"},"opened":"2026-12-31T23:43:02.218Z","status":"playing","seats":[{"kind":"player","player":"ASZSZHYIOXLNSXDTMKBO6ERAGV","name":"ada","rating":1500},{"kind":"player","player":"ASZSZHYIOXLNSXDTMKBO6ERAGV","name":"ada","rating":1500}],"to_act":[0]}','[]',0);
INSERT INTO tables VALUES('NR5QEU3K',9,1798760582223,'playing',NULL,'{"code":"NR5QEU3K","game":"tictactoe","clock":"none","host":{"id":"ASZSZHYIOXLNSXDTMKBO6ERAGV","name":"ada"},"opened":"2026-12-31T23:43:02.223Z","status":"playing","seats":[{"kind":"player","player":"ASZSZHYIOXLNSXDTMKBO6ERAGV","name":"ada","rating":1662,"symbol":"X"},{"kind":"player","player":"ASZSZHYIOXLNSXDTMKBO6ERAGV","name":"ada","rating":1662,"symbol":"O"}],"to_act":[0]}','[]',0);
INSERT INTO tables VALUES('XMXN7MDU',6,1798760582237,'playing',NULL,'{"code":"XMXN7MDU","game":"snakes","variations":[{"name":"board","value":"random"}],"clock":"none","host":{"id":"ASZSZHYIOXLNSXDTMKBO6ERAGV","name":"ada"},"opened":"2026-12-31T23:43:02.237Z","status":"playing","seats":[{"kind":"player","player":"ASZSZHYIOXLNSXDTMKBO6ERAGV","name":"ada"},{"kind":"player","player":"BDGEJUOHMGE54T5KZ7XJRIV3MP","name":"linus"}],"to_act":[1]}','[]',0);
INSERT INTO tables VALUES('ETHA5WD6',7,1798760582244,NULL,NULL,'{"code":"ETHA5WD6","game":"tiles","variations":[{"name":"deal","value":"RETAINSEOFOBMID"}],"clock":"none","host":{"id":"ASZSZHYIOXLNSXDTMKBO6ERAGV","name":"ada"},"opened":"2026-12-31T23:43:02.244Z","status":"finished","seats":[{"kind":"player","player":"ASZSZHYIOXLNSXDTMKBO6ERAGV","name":"ada","rating":1500},{"kind":"player","player":"4DEEVVN7R3QQH7Y7PE64I4YZ2F","name":"grace","rating":1500}],"outcome":{"winners":[1],"reason":"resigned"}}','[]',0);
INSERT INTO tables VALUES('GCREXNW3',12,1798760582311,NULL,NULL,'{"code":"GCREXNW3","game":"connect4","clock":"none","rated":true,"host":{"id":"WO3LIINHNCV45I62ECEP5ZU6QN","name":"former player"},"opened":"2026-12-31T23:43:02.311Z","status":"finished","seats":[{"kind":"player","player":"WO3LIINHNCV45I62ECEP5ZU6QN","name":"former player","rating":1500},{"kind":"player","player":"BDGEJUOHMGE54T5KZ7XJRIV3MP","name":"linus","rating":1500}],"outcome":{"winners":[0],"reason":"line"}}','[]',0);
INSERT INTO tables VALUES('PQHMUX2J',9,1798760582342,NULL,NULL,'{"code":"PQHMUX2J","game":"tictactoe","clock":"none","rated":true,"host":{"id":"DYCQXMPPE7UQFB3DZJPBAYIMH6","name":"robot","program":true},"opened":"2026-12-31T23:43:02.342Z","status":"finished","seats":[{"kind":"player","player":"DYCQXMPPE7UQFB3DZJPBAYIMH6","name":"robot","rating":1500,"program":true,"symbol":"X"},{"kind":"player","player":"BDGEJUOHMGE54T5KZ7XJRIV3MP","name":"linus","rating":1500,"symbol":"O"}],"outcome":{"winners":[0],"reason":"line"}}','[]',0);
INSERT INTO tables VALUES('K3D6KD5Q',8,1798760582359,NULL,NULL,'{"code":"K3D6KD5Q","game":"tictactoe","clock":"none","host":{"id":"BDGEJUOHMGE54T5KZ7XJRIV3MP","name":"linus"},"opened":"2026-12-31T23:43:02.359Z","status":"finished","seats":[{"kind":"player","player":"BDGEJUOHMGE54T5KZ7XJRIV3MP","name":"linus","rating":1338,"symbol":"X"},{"kind":"bot","name":"Easy bot","level":"easy","symbol":"O"}],"outcome":{"winners":[0],"reason":"line"},"bot_beaten":1}','[]',0);
INSERT INTO tables VALUES('DQ2VQT5T',2,1798760583876,'playing',NULL,'{"code":"DQ2VQT5T","game":"tictactoe","clock":"none","host":{"id":"4DEEVVN7R3QQH7Y7PE64I4YZ2F","name":"grace"},"opened":"2026-12-31T23:43:03.876624277Z","status":"playing","seats":[{"kind":"player","player":"4DEEVVN7R3QQH7Y7PE64I4YZ2F","name":"grace","rating":1338,"symbol":"X"},{"kind":"bot","name":"Level 2 bot","level":"2","symbol":"O"}],"to_act":[0]}','[]',0);
INSERT INTO tables VALUES('Y7HJY7XR',16,1798760583884,NULL,NULL,'{"code":"Y7HJY7XR","game":"chess","clock":"none","private":true,"imported":true,"host":{"id":"ASZSZHYIOXLNSXDTMKBO6ERAGV","name":"ada"},"opened":"2026-12-31T23:43:03.88441608Z","status":"finished","seats":[{"kind":"imported","name":"\"Legal\""},{"kind":"imported","name":"\"Saint Brie\""}],"outcome":{"winners":[0],"reason":"checkmate"}}','[]',0);
INSERT INTO tables VALUES('K9HRG4K7',8,1798760584363,NULL,NULL,'{"code":"K9HRG4K7","game":"tictactoe","clock":"none","opened":"2026-12-31T23:43:04.363Z","status":"finished","seats":[{"kind":"player","player":"ASZSZHYIOXLNSXDTMKBO6ERAGV","name":"ada","rating":1662,"symbol":"X"},{"kind":"player","player":"BDGEJUOHMGE54T5KZ7XJRIV3MP","name":"linus","rating":1338,"symbol":"O"}],"outcome":{"winners":[0],"reason":"line"}}','[]',0);
INSERT INTO tables VALUES('282FQX96',8,1798760584363,NULL,NULL,'{"code":"282FQX96","game":"tictactoe","clock":"none","opened":"2026-12-31T23:43:04.363Z","status":"finished","seats":[{"kind":"player","player":"4DEEVVN7R3QQH7Y7PE64I4YZ2F","name":"grace","rating":1338,"symbol":"X"},{"kind":"player","player":"FPAIOB6IFFM5H6IPW5KWCDCZNP","name":"barbara","rating":1500,"symbol":"O"}],"outcome":{"winners":[0],"reason":"line"}}','[]',0);
INSERT INTO tables VALUES('NJQYE7CT',8,1798760584387,NULL,NULL,'{"code":"NJQYE7CT","game":"tictactoe","clock":"none","opened":"2026-12-31T23:43:04.387Z","status":"finished","seats":[{"kind":"player","player":"4DEEVVN7R3QQH7Y7PE64I4YZ2F","name":"grace","rating":1338,"symbol":"X"},{"kind":"player","player":"ASZSZHYIOXLNSXDTMKBO6ERAGV","name":"ada","rating":1662,"symbol":"O"}],"outcome":{"winners":[0],"reason":"line"}}','[]',0);
INSERT INTO tables VALUES('2CMK7JXY',8,1798760584387,NULL,NULL,'{"code":"2CMK7JXY","game":"tictactoe","clock":"none","opened":"2026-12-31T23:43:04.387Z","status":"finished","seats":[{"kind":"player","player":"FPAIOB6IFFM5H6IPW5KWCDCZNP","name":"barbara","rating":1500,"symbol":"X"},{"kind":"player","player":"BDGEJUOHMGE54T5KZ7XJRIV3MP","name":"linus","rating":1338,"symbol":"O"}],"outcome":{"winners":[0],"reason":"line"}}','[]',0);
INSERT INTO tables VALUES('HRWX2EQY',8,1798760584711,NULL,NULL,'{"code":"HRWX2EQY","game":"tictactoe","clock":"none","opened":"2026-12-31T23:43:04.711Z","status":"finished","seats":[{"kind":"player","player":"BDGEJUOHMGE54T5KZ7XJRIV3MP","name":"linus","rating":1338,"symbol":"X"},{"kind":"player","player":"4DEEVVN7R3QQH7Y7PE64I4YZ2F","name":"grace","rating":1338,"symbol":"O"}],"outcome":{"winners":[0],"reason":"line"}}','[]',0);
INSERT INTO tables VALUES('4RWVYM3A',8,1798760584711,NULL,NULL,'{"code":"4RWVYM3A","game":"tictactoe","clock":"none","opened":"2026-12-31T23:43:04.711Z","status":"finished","seats":[{"kind":"player","player":"ASZSZHYIOXLNSXDTMKBO6ERAGV","name":"ada","rating":1662,"symbol":"X"},{"kind":"player","player":"FPAIOB6IFFM5H6IPW5KWCDCZNP","name":"barbara","rating":1500,"symbol":"O"}],"outcome":{"winners":[0],"reason":"line"}}','[]',0);
INSERT INTO tables VALUES('64XV5TNM',8,1798760585352,NULL,NULL,'{"code":"64XV5TNM","game":"tictactoe","clock":"none","opened":"2026-12-31T23:43:05.352Z","status":"finished","seats":[{"kind":"player","player":"4DEEVVN7R3QQH7Y7PE64I4YZ2F","name":"grace","rating":1338,"symbol":"X"},{"kind":"player","player":"ASZSZHYIOXLNSXDTMKBO6ERAGV","name":"ada","rating":1662,"symbol":"O"}],"outcome":{"winners":[0],"reason":"line"}}','[]',0);
INSERT INTO tables VALUES('TFTDTJQJ',3,1798760585352,NULL,NULL,'{"code":"TFTDTJQJ","game":"tictactoe","clock":"none","opened":"2026-12-31T23:43:05.352Z","status":"finished","seats":[{"kind":"player","player":"BDGEJUOHMGE54T5KZ7XJRIV3MP","name":"linus","rating":1338,"symbol":"X"},{"kind":"player","player":"FPAIOB6IFFM5H6IPW5KWCDCZNP","name":"barbara","rating":1500,"symbol":"O"}],"outcome":{"winners":[],"reason":"aborted"},"drawn":[0,1],"unmoved":[0,1]}','[]',0);
INSERT INTO tables VALUES('78NXWTPR',8,1798760585372,NULL,NULL,'{"code":"78NXWTPR","game":"tictactoe","clock":"none","opened":"2026-12-31T23:43:05.372Z","status":"finished","seats":[{"kind":"player","player":"FPAIOB6IFFM5H6IPW5KWCDCZNP","name":"barbara","rating":1500,"symbol":"X"},{"kind":"player","player":"4DEEVVN7R3QQH7Y7PE64I4YZ2F","name":"grace","rating":1338,"symbol":"O"}],"outcome":{"winners":[0],"reason":"line"}}','[]',0);
INSERT INTO tables VALUES('CTFV77EN',2,1798760585372,'playing',1798846985372,'{"code":"CTFV77EN","game":"tictactoe","clock":"none","opened":"2026-12-31T23:43:05.372520624Z","status":"playing","seats":[{"kind":"player","player":"ASZSZHYIOXLNSXDTMKBO6ERAGV","name":"ada","rating":1662,"symbol":"X"},{"kind":"player","player":"BDGEJUOHMGE54T5KZ7XJRIV3MP","name":"linus","rating":1338,"symbol":"O"}],"to_act":[0]}','[]',0);
CREATE TABLE entries (
    code TEXT NOT NULL REFERENCES tables (code),
    seq  INTEGER NOT NULL,
    at   BIGINT NOT NULL,
    down BIGINT NOT NULL, -- uptime.down at the time
    body TEXT NOT NULL,
    PRIMARY KEY (code, seq)
) WITHOUT ROWID;
INSERT INTO entries VALUES('282FQX96',1,1798760584363,0,'{"kind":"open","setup":{"game":"tictactoe","options":[{"name":"size","value":"3"},{"name":"line","value":"3"},{"name":"dims","value":"2"},{"name":"symbols","value":"X,O,A,H,S,T,V,Z"}],"terms":{"clock":"none","tournament":{"code":"FUAR3639","wait":"1d"}},"seats":[{"kind":"player","player":"4DEEVVN7R3QQH7Y7PE64I4YZ2F","name":"grace","rating":1338,"symbol":"X"},{"kind":"player","player":"FPAIOB6IFFM5H6IPW5KWCDCZNP","name":"barbara","rating":1500,"symbol":"O"}]}}');
INSERT INTO entries VALUES('282FQX96',2,1798760584363,0,'{"kind":"start","seats":[{"kind":"player","player":"4DEEVVN7R3QQH7Y7PE64I4YZ2F","name":"grace","rating":1338,"symbol":"X"},{"kind":"player","player":"FPAIOB6IFFM5H6IPW5KWCDCZNP","name":"barbara","rating":1500,"symbol":"O"}],"options":[{"name":"size","value":"3"},{"name":"line","value":"3"},{"name":"dims","value":"2"},{"name":"symbols","value":"X,O,A,H,S,T,V,Z"}]}');
INSERT INTO entries VALUES('282FQX96',3,1798760584369,0,'{"kind":"move","move":"a1"}');
INSERT INTO entries VALUES('282FQX96',4,1798760584371,0,'{"kind":"move","seat":1,"move":"a2"}');
INSERT INTO entries VALUES('282FQX96',5,1798760584372,0,'{"kind":"move","move":"b1"}');
INSERT INTO entries VALUES('282FQX96',6,1798760584374,0,'{"kind":"move","seat":1,"move":"b2"}');
INSERT INTO entries VALUES('282FQX96',7,1798760584375,0,'{"kind":"move","move":"c1"}');
INSERT INTO entries VALUES('282FQX96',8,1798760584375,0,'{"kind":"end","outcome":{"winners":[0],"reason":"line"}}');
INSERT INTO entries VALUES('2CMK7JXY',1,1798760584387,0,'{"kind":"open","setup":{"game":"tictactoe","options":[{"name":"size","value":"3"},{"name":"line","value":"3"},{"name":"dims","value":"2"},{"name":"symbols","value":"X,O,A,H,S,T,V,Z"}],"terms":{"clock":"none","tournament":{"code":"FUAR3639","wait":"1d"}},"seats":[{"kind":"player","player":"FPAIOB6IFFM5H6IPW5KWCDCZNP","name":"barbara","rating":1500,"symbol":"X"},{"kind":"player","player":"BDGEJUOHMGE54T5KZ7XJRIV3MP","name":"linus","rating":1338,"symbol":"O"}]}}');
INSERT INTO entries VALUES('2CMK7JXY',2,1798760584387,0,'{"kind":"start","seats":[{"kind":"player","player":"FPAIOB6IFFM5H6IPW5KWCDCZNP","name":"barbara","rating":1500,"symbol":"X"},{"kind":"player","player":"BDGEJUOHMGE54T5KZ7XJRIV3MP","name":"linus","rating":1338,"symbol":"O"}],"options":[{"name":"size","value":"3"},{"name":"line","value":"3"},{"name":"dims","value":"2"},{"name":"symbols","value":"X,O,A,H,S,T,V,Z"}]}');
INSERT INTO entries VALUES('2CMK7JXY',3,1798760584702,0,'{"kind":"move","move":"a1"}');
INSERT INTO entries VALUES('2CMK7JXY',4,1798760584704,0,'{"kind":"move","seat":1,"move":"a2"}');
INSERT INTO entries VALUES('2CMK7JXY',5,1798760584706,0,'{"kind":"move","move":"b1"}');
INSERT INTO entries VALUES('2CMK7JXY',6,1798760584708,0,'{"kind":"move","seat":1,"move":"b2"}');
INSERT INTO entries VALUES('2CMK7JXY',7,1798760584710,0,'{"kind":"move","move":"c1"}');
INSERT INTO entries VALUES('2CMK7JXY',8,1798760584710,0,'{"kind":"end","outcome":{"winners":[0],"reason":"line"}}');
INSERT INTO entries VALUES('3A79EFAV',1,1798760582188,0,'{"kind":"open","setup":{"game":"chess","options":[{"name":"fen","value":""}],"terms":{"clock":"5+3","rated":true},"host":{"id":"4DEEVVN7R3QQH7Y7PE64I4YZ2F","name":"grace"},"seats":[{"kind":"player","player":"4DEEVVN7R3QQH7Y7PE64I4YZ2F","name":"grace","rating":1500},{"kind":"open"}]}}');
INSERT INTO entries VALUES('3A79EFAV',2,1798760582191,0,'{"kind":"sit","seat":1,"seats":[{"kind":"player","player":"4DEEVVN7R3QQH7Y7PE64I4YZ2F","name":"grace","rating":1500},{"kind":"player","player":"ASZSZHYIOXLNSXDTMKBO6ERAGV","name":"ada","rating":1500}],"options":[{"name":"fen","value":""}]}');
INSERT INTO entries VALUES('3A79EFAV',3,1798760582191,0,'{"kind":"start","seats":[{"kind":"player","player":"4DEEVVN7R3QQH7Y7PE64I4YZ2F","name":"grace","rating":1500},{"kind":"player","player":"ASZSZHYIOXLNSXDTMKBO6ERAGV","name":"ada","rating":1500}],"options":[{"name":"fen","value":""}]}');
INSERT INTO entries VALUES('3A79EFAV',4,1798760582194,0,'{"kind":"move","move":"f2f3"}');
INSERT INTO entries VALUES('3A79EFAV',5,1798760582196,0,'{"kind":"move","seat":1,"move":"e7e5"}');
INSERT INTO entries VALUES('3A79EFAV',6,1798760582198,0,'{"kind":"move","move":"g2g4"}');
INSERT INTO entries VALUES('3A79EFAV',7,1798760582200,0,'{"kind":"move","seat":1,"move":"d8h4"}');
INSERT INTO entries VALUES('3A79EFAV',8,1798760582200,0,'{"kind":"end","outcome":{"winners":[1],"reason":"checkmate"}}');
INSERT INTO entries VALUES('4RWVYM3A',1,1798760584711,0,'{"kind":"open","setup":{"game":"tictactoe","options":[{"name":"size","value":"3"},{"name":"line","value":"3"},{"name":"dims","value":"2"},{"name":"symbols","value":"X,O,A,H,S,T,V,Z"}],"terms":{"clock":"none","tournament":{"code":"FUAR3639","wait":"1d"}},"seats":[{"kind":"player","player":"ASZSZHYIOXLNSXDTMKBO6ERAGV","name":"ada","rating":1662,"symbol":"X"},{"kind":"player","player":"FPAIOB6IFFM5H6IPW5KWCDCZNP","name":"barbara","rating":1500,"symbol":"O"}]}}');
INSERT INTO entries VALUES('4RWVYM3A',2,1798760584711,0,'{"kind":"start","seats":[{"kind":"player","player":"ASZSZHYIOXLNSXDTMKBO6ERAGV","name":"ada","rating":1662,"symbol":"X"},{"kind":"player","player":"FPAIOB6IFFM5H6IPW5KWCDCZNP","name":"barbara","rating":1500,"symbol":"O"}],"options":[{"name":"size","value":"3"},{"name":"line","value":"3"},{"name":"dims","value":"2"},{"name":"symbols","value":"X,O,A,H,S,T,V,Z"}]}');
INSERT INTO entries VALUES('4RWVYM3A',3,1798760585024,0,'{"kind":"move","move":"a1"}');
INSERT INTO entries VALUES('4RWVYM3A',4,1798760585027,0,'{"kind":"move","seat":1,"move":"a2"}');
INSERT INTO entries VALUES('4RWVYM3A',5,1798760585029,0,'{"kind":"move","move":"b1"}');
INSERT INTO entries VALUES('4RWVYM3A',6,1798760585031,0,'{"kind":"move","seat":1,"move":"b2"}');
INSERT INTO entries VALUES('4RWVYM3A',7,1798760585033,0,'{"kind":"move","move":"c1"}');
INSERT INTO entries VALUES('4RWVYM3A',8,1798760585033,0,'{"kind":"end","outcome":{"winners":[0],"reason":"line"}}');
INSERT INTO entries VALUES('64XV5TNM',1,1798760585352,0,'{"kind":"open","setup":{"game":"tictactoe","options":[{"name":"size","value":"3"},{"name":"line","value":"3"},{"name":"dims","value":"2"},{"name":"symbols","value":"X,O,A,H,S,T,V,Z"}],"terms":{"clock":"none","tournament":{"code":"YDEYJCEV","wait":"1d"}},"seats":[{"kind":"player","player":"4DEEVVN7R3QQH7Y7PE64I4YZ2F","name":"grace","rating":1338,"symbol":"X"},{"kind":"player","player":"ASZSZHYIOXLNSXDTMKBO6ERAGV","name":"ada","rating":1662,"symbol":"O"}]}}');
INSERT INTO entries VALUES('64XV5TNM',2,1798760585352,0,'{"kind":"start","seats":[{"kind":"player","player":"4DEEVVN7R3QQH7Y7PE64I4YZ2F","name":"grace","rating":1338,"symbol":"X"},{"kind":"player","player":"ASZSZHYIOXLNSXDTMKBO6ERAGV","name":"ada","rating":1662,"symbol":"O"}],"options":[{"name":"size","value":"3"},{"name":"line","value":"3"},{"name":"dims","value":"2"},{"name":"symbols","value":"X,O,A,H,S,T,V,Z"}]}');
INSERT INTO entries VALUES('64XV5TNM',3,1798760585357,0,'{"kind":"move","move":"a1"}');
INSERT INTO entries VALUES('64XV5TNM',4,1798760585361,0,'{"kind":"move","seat":1,"move":"a2"}');
INSERT INTO entries VALUES('64XV5TNM',5,1798760585364,0,'{"kind":"move","move":"b1"}');
INSERT INTO entries VALUES('64XV5TNM',6,1798760585366,0,'{"kind":"move","seat":1,"move":"b2"}');
INSERT INTO entries VALUES('64XV5TNM',7,1798760585368,0,'{"kind":"move","move":"c1"}');
INSERT INTO entries VALUES('64XV5TNM',8,1798760585368,0,'{"kind":"end","outcome":{"winners":[0],"reason":"line"}}');
INSERT INTO entries VALUES('78NXWTPR',1,1798760585372,0,'{"kind":"open","setup":{"game":"tictactoe","options":[{"name":"size","value":"3"},{"name":"line","value":"3"},{"name":"dims","value":"2"},{"name":"symbols","value":"X,O,A,H,S,T,V,Z"}],"terms":{"clock":"none","tournament":{"code":"YDEYJCEV","wait":"1d"}},"seats":[{"kind":"player","player":"FPAIOB6IFFM5H6IPW5KWCDCZNP","name":"barbara","rating":1500,"symbol":"X"},{"kind":"player","player":"4DEEVVN7R3QQH7Y7PE64I4YZ2F","name":"grace","rating":1338,"symbol":"O"}]}}');
INSERT INTO entries VALUES('78NXWTPR',2,1798760585372,0,'{"kind":"start","seats":[{"kind":"player","player":"FPAIOB6IFFM5H6IPW5KWCDCZNP","name":"barbara","rating":1500,"symbol":"X"},{"kind":"player","player":"4DEEVVN7R3QQH7Y7PE64I4YZ2F","name":"grace","rating":1338,"symbol":"O"}],"options":[{"name":"size","value":"3"},{"name":"line","value":"3"},{"name":"dims","value":"2"},{"name":"symbols","value":"X,O,A,H,S,T,V,Z"}]}');
INSERT INTO entries VALUES('78NXWTPR',3,1798760585680,0,'{"kind":"move","move":"a1"}');
INSERT INTO entries VALUES('78NXWTPR',4,1798760585682,0,'{"kind":"move","seat":1,"move":"a2"}');
INSERT INTO entries VALUES('78NXWTPR',5,1798760585684,0,'{"kind":"move","move":"b1"}');
INSERT INTO entries VALUES('78NXWTPR',6,1798760585687,0,'{"kind":"move","seat":1,"move":"b2"}');
INSERT INTO entries VALUES('78NXWTPR',7,1798760585689,0,'{"kind":"move","move":"c1"}');
INSERT INTO entries VALUES('78NXWTPR',8,1798760585689,0,'{"kind":"end","outcome":{"winners":[0],"reason":"line"}}');
INSERT INTO entries VALUES('9C68236U',1,1798760582166,0,'{"kind":"open","setup":{"game":"tictactoe","options":[{"name":"size","value":"3"},{"name":"line","value":"3"},{"name":"dims","value":"2"},{"name":"symbols","value":"X,O,A,H,S,T,V,Z"}],"terms":{"clock":"none","rated":true},"host":{"id":"ASZSZHYIOXLNSXDTMKBO6ERAGV","name":"ada"},"seats":[{"kind":"player","player":"ASZSZHYIOXLNSXDTMKBO6ERAGV","name":"ada","rating":1500,"symbol":"X"},{"kind":"open","symbol":"O"}]}}');
INSERT INTO entries VALUES('9C68236U',2,1798760582169,0,'{"kind":"sit","seat":1,"seats":[{"kind":"player","player":"ASZSZHYIOXLNSXDTMKBO6ERAGV","name":"ada","rating":1500,"symbol":"X"},{"kind":"player","player":"4DEEVVN7R3QQH7Y7PE64I4YZ2F","name":"grace","rating":1500,"symbol":"O"}],"options":[{"name":"size","value":"3"},{"name":"line","value":"3"},{"name":"dims","value":"2"},{"name":"symbols","value":"X,O,A,H,S,T,V,Z"}]}');
INSERT INTO entries VALUES('9C68236U',3,1798760582169,0,'{"kind":"start","seats":[{"kind":"player","player":"ASZSZHYIOXLNSXDTMKBO6ERAGV","name":"ada","rating":1500,"symbol":"X"},{"kind":"player","player":"4DEEVVN7R3QQH7Y7PE64I4YZ2F","name":"grace","rating":1500,"symbol":"O"}],"options":[{"name":"size","value":"3"},{"name":"line","value":"3"},{"name":"dims","value":"2"},{"name":"symbols","value":"X,O,A,H,S,T,V,Z"}]}');
INSERT INTO entries VALUES('9C68236U',4,1798760582172,0,'{"kind":"move","move":"a1"}');
INSERT INTO entries VALUES('9C68236U',5,1798760582176,0,'{"kind":"move","seat":1,"move":"a2"}');
INSERT INTO entries VALUES('9C68236U',6,1798760582178,0,'{"kind":"move","move":"b1"}');
INSERT INTO entries VALUES('9C68236U',7,1798760582180,0,'{"kind":"move","seat":1,"move":"b2"}');
INSERT INTO entries VALUES('9C68236U',8,1798760582181,0,'{"kind":"move","move":"c1"}');
INSERT INTO entries VALUES('9C68236U',9,1798760582181,0,'{"kind":"end","outcome":{"winners":[0],"reason":"line"}}');
INSERT INTO entries VALUES('CTFV77EN',1,1798760585372,0,'{"kind":"open","setup":{"game":"tictactoe","options":[{"name":"size","value":"3"},{"name":"line","value":"3"},{"name":"dims","value":"2"},{"name":"symbols","value":"X,O,A,H,S,T,V,Z"}],"terms":{"clock":"none","tournament":{"code":"YDEYJCEV","wait":"1d"}},"seats":[{"kind":"player","player":"ASZSZHYIOXLNSXDTMKBO6ERAGV","name":"ada","rating":1662,"symbol":"X"},{"kind":"player","player":"BDGEJUOHMGE54T5KZ7XJRIV3MP","name":"linus","rating":1338,"symbol":"O"}]}}');
INSERT INTO entries VALUES('CTFV77EN',2,1798760585372,0,'{"kind":"start","seats":[{"kind":"player","player":"ASZSZHYIOXLNSXDTMKBO6ERAGV","name":"ada","rating":1662,"symbol":"X"},{"kind":"player","player":"BDGEJUOHMGE54T5KZ7XJRIV3MP","name":"linus","rating":1338,"symbol":"O"}],"options":[{"name":"size","value":"3"},{"name":"line","value":"3"},{"name":"dims","value":"2"},{"name":"symbols","value":"X,O,A,H,S,T,V,Z"}]}');
INSERT INTO entries VALUES('DQ2VQT5T',1,1798760583876,0,'{"kind":"open","setup":{"game":"tictactoe","options":[{"name":"size","value":"3"},{"name":"line","value":"3"},{"name":"dims","value":"2"},{"name":"symbols","value":"X,O,A,H,S,T,V,Z"}],"terms":{"clock":"none"},"host":{"id":"4DEEVVN7R3QQH7Y7PE64I4YZ2F","name":"grace"},"seats":[{"kind":"player","player":"4DEEVVN7R3QQH7Y7PE64I4YZ2F","name":"grace","rating":1338,"symbol":"X"},{"kind":"bot","name":"Level 2 bot","level":"2","symbol":"O"}]}}');
INSERT INTO entries VALUES('DQ2VQT5T',2,1798760583876,0,'{"kind":"start","seats":[{"kind":"player","player":"4DEEVVN7R3QQH7Y7PE64I4YZ2F","name":"grace","rating":1338,"symbol":"X"},{"kind":"bot","name":"Level 2 bot","level":"2","symbol":"O"}],"options":[{"name":"size","value":"3"},{"name":"line","value":"3"},{"name":"dims","value":"2"},{"name":"symbols","value":"X,O,A,H,S,T,V,Z"}]}');
INSERT INTO entries VALUES('ETHA5WD6',1,1798760582244,0,'{"kind":"open","setup":{"game":"tiles","options":[{"name":"deal","value":"RETAINSEOFOBMID"}],"terms":{"clock":"none"},"host":{"id":"ASZSZHYIOXLNSXDTMKBO6ERAGV","name":"ada"},"seats":[{"kind":"player","player":"ASZSZHYIOXLNSXDTMKBO6ERAGV","name":"ada","rating":1500},{"kind":"open"}]}}');
INSERT INTO entries VALUES('ETHA5WD6',2,1798760582247,0,'{"kind":"sit","seat":1,"seats":[{"kind":"player","player":"ASZSZHYIOXLNSXDTMKBO6ERAGV","name":"ada","rating":1500},{"kind":"player","player":"4DEEVVN7R3QQH7Y7PE64I4YZ2F","name":"grace","rating":1500}],"options":[{"name":"deal","value":"RETAINSEOFOBMID"}]}');
INSERT INTO entries VALUES('ETHA5WD6',3,1798760582247,0,'{"kind":"start","seats":[{"kind":"player","player":"ASZSZHYIOXLNSXDTMKBO6ERAGV","name":"ada","rating":1500},{"kind":"player","player":"4DEEVVN7R3QQH7Y7PE64I4YZ2F","name":"grace","rating":1500}],"options":[{"name":"deal","value":"RETAINSEOFOBMID"}]}');
INSERT INTO entries VALUES('ETHA5WD6',4,1798760582247,0,'{"kind":"move","seat":-1,"move":"deal RETAINSEOFOBMID"}');
INSERT INTO entries VALUES('ETHA5WD6',5,1798760582249,0,'{"kind":"move","move":"go RETAINS"}');
INSERT INTO entries VALUES('ETHA5WD6',6,1798760582308,0,'{"kind":"retire","reason":"resigned"}');
INSERT INTO entries VALUES('ETHA5WD6',7,1798760582308,0,'{"kind":"end","outcome":{"winners":[1],"reason":"resigned"}}');
INSERT INTO entries VALUES('GCREXNW3',1,1798760582311,0,'{"kind":"open","setup":{"game":"connect4","options":[{"name":"cols","value":"7"},{"name":"rows","value":"6"},{"name":"line","value":"4"}],"terms":{"clock":"none","rated":true},"host":{"id":"WO3LIINHNCV45I62ECEP5ZU6QN","name":"former player"},"seats":[{"kind":"player","player":"WO3LIINHNCV45I62ECEP5ZU6QN","name":"former player","rating":1500},{"kind":"open"}]}}');
INSERT INTO entries VALUES('GCREXNW3',2,1798760582314,0,'{"kind":"sit","seat":1,"seats":[{"kind":"player","player":"WO3LIINHNCV45I62ECEP5ZU6QN","name":"former player","rating":1500},{"kind":"player","player":"BDGEJUOHMGE54T5KZ7XJRIV3MP","name":"linus","rating":1500}],"options":[{"name":"cols","value":"7"},{"name":"rows","value":"6"},{"name":"line","value":"4"}]}');
INSERT INTO entries VALUES('GCREXNW3',3,1798760582314,0,'{"kind":"start","seats":[{"kind":"player","player":"WO3LIINHNCV45I62ECEP5ZU6QN","name":"former player","rating":1500},{"kind":"player","player":"BDGEJUOHMGE54T5KZ7XJRIV3MP","name":"linus","rating":1500}],"options":[{"name":"cols","value":"7"},{"name":"rows","value":"6"},{"name":"line","value":"4"}]}');
INSERT INTO entries VALUES('GCREXNW3',4,1798760582316,0,'{"kind":"move","move":"1"}');
INSERT INTO entries VALUES('GCREXNW3',5,1798760582317,0,'{"kind":"move","seat":1,"move":"2"}');
INSERT INTO entries VALUES('GCREXNW3',6,1798760582319,0,'{"kind":"move","move":"1"}');
INSERT INTO entries VALUES('GCREXNW3',7,1798760582321,0,'{"kind":"move","seat":1,"move":"2"}');
INSERT INTO entries VALUES('GCREXNW3',8,1798760582323,0,'{"kind":"move","move":"1"}');
INSERT INTO entries VALUES('GCREXNW3',9,1798760582324,0,'{"kind":"move","seat":1,"move":"2"}');
INSERT INTO entries VALUES('GCREXNW3',10,1798760582326,0,'{"kind":"move","move":"1"}');
INSERT INTO entries VALUES('GCREXNW3',11,1798760582326,0,'{"kind":"end","outcome":{"winners":[0],"reason":"line"}}');
INSERT INTO entries VALUES('GCREXNW3',12,1798760582329,0,'{"kind":"rename","rename":{"from":"WO3LIINHNCV45I62ECEP5ZU6QN","to":{"id":"WO3LIINHNCV45I62ECEP5ZU6QN","name":"former player"}}}');
INSERT INTO entries VALUES('HRWX2EQY',1,1798760584711,0,'{"kind":"open","setup":{"game":"tictactoe","options":[{"name":"size","value":"3"},{"name":"line","value":"3"},{"name":"dims","value":"2"},{"name":"symbols","value":"X,O,A,H,S,T,V,Z"}],"terms":{"clock":"none","tournament":{"code":"FUAR3639","wait":"1d"}},"seats":[{"kind":"player","player":"BDGEJUOHMGE54T5KZ7XJRIV3MP","name":"linus","rating":1338,"symbol":"X"},{"kind":"player","player":"4DEEVVN7R3QQH7Y7PE64I4YZ2F","name":"grace","rating":1338,"symbol":"O"}]}}');
INSERT INTO entries VALUES('HRWX2EQY',2,1798760584711,0,'{"kind":"start","seats":[{"kind":"player","player":"BDGEJUOHMGE54T5KZ7XJRIV3MP","name":"linus","rating":1338,"symbol":"X"},{"kind":"player","player":"4DEEVVN7R3QQH7Y7PE64I4YZ2F","name":"grace","rating":1338,"symbol":"O"}],"options":[{"name":"size","value":"3"},{"name":"line","value":"3"},{"name":"dims","value":"2"},{"name":"symbols","value":"X,O,A,H,S,T,V,Z"}]}');
INSERT INTO entries VALUES('HRWX2EQY',3,1798760585014,0,'{"kind":"move","move":"a1"}');
INSERT INTO entries VALUES('HRWX2EQY',4,1798760585016,0,'{"kind":"move","seat":1,"move":"a2"}');
INSERT INTO entries VALUES('HRWX2EQY',5,1798760585018,0,'{"kind":"move","move":"b1"}');
INSERT INTO entries VALUES('HRWX2EQY',6,1798760585020,0,'{"kind":"move","seat":1,"move":"b2"}');
INSERT INTO entries VALUES('HRWX2EQY',7,1798760585022,0,'{"kind":"move","move":"c1"}');
INSERT INTO entries VALUES('HRWX2EQY',8,1798760585022,0,'{"kind":"end","outcome":{"winners":[0],"reason":"line"}}');
INSERT INTO entries VALUES('K3D6KD5Q',1,1798760582359,0,'{"kind":"open","setup":{"game":"tictactoe","options":[{"name":"size","value":"3"},{"name":"line","value":"3"},{"name":"dims","value":"2"},{"name":"symbols","value":"X,O,A,H,S,T,V,Z"}],"terms":{"clock":"none"},"host":{"id":"BDGEJUOHMGE54T5KZ7XJRIV3MP","name":"linus"},"seats":[{"kind":"player","player":"BDGEJUOHMGE54T5KZ7XJRIV3MP","name":"linus","rating":1338,"symbol":"X"},{"kind":"bot","name":"Easy bot","level":"easy","symbol":"O"}]}}');
INSERT INTO entries VALUES('K3D6KD5Q',2,1798760582359,0,'{"kind":"start","seats":[{"kind":"player","player":"BDGEJUOHMGE54T5KZ7XJRIV3MP","name":"linus","rating":1338,"symbol":"X"},{"kind":"bot","name":"Easy bot","level":"easy","symbol":"O"}],"options":[{"name":"size","value":"3"},{"name":"line","value":"3"},{"name":"dims","value":"2"},{"name":"symbols","value":"X,O,A,H,S,T,V,Z"}]}');
INSERT INTO entries VALUES('K3D6KD5Q',3,1798760582362,0,'{"kind":"move","move":"a1"}');
INSERT INTO entries VALUES('K3D6KD5Q',4,1798760582713,0,'{"kind":"move","seat":1,"move":"a2"}');
INSERT INTO entries VALUES('K3D6KD5Q',5,1798760582966,0,'{"kind":"move","move":"b1"}');
INSERT INTO entries VALUES('K3D6KD5Q',6,1798760583318,0,'{"kind":"move","seat":1,"move":"b2"}');
INSERT INTO entries VALUES('K3D6KD5Q',7,1798760583570,0,'{"kind":"move","move":"c1"}');
INSERT INTO entries VALUES('K3D6KD5Q',8,1798760583570,0,'{"kind":"end","outcome":{"winners":[0],"reason":"line"}}');
INSERT INTO entries VALUES('K9HRG4K7',1,1798760584363,0,'{"kind":"open","setup":{"game":"tictactoe","options":[{"name":"size","value":"3"},{"name":"line","value":"3"},{"name":"dims","value":"2"},{"name":"symbols","value":"X,O,A,H,S,T,V,Z"}],"terms":{"clock":"none","tournament":{"code":"FUAR3639","wait":"1d"}},"seats":[{"kind":"player","player":"ASZSZHYIOXLNSXDTMKBO6ERAGV","name":"ada","rating":1662,"symbol":"X"},{"kind":"player","player":"BDGEJUOHMGE54T5KZ7XJRIV3MP","name":"linus","rating":1338,"symbol":"O"}]}}');
INSERT INTO entries VALUES('K9HRG4K7',2,1798760584363,0,'{"kind":"start","seats":[{"kind":"player","player":"ASZSZHYIOXLNSXDTMKBO6ERAGV","name":"ada","rating":1662,"symbol":"X"},{"kind":"player","player":"BDGEJUOHMGE54T5KZ7XJRIV3MP","name":"linus","rating":1338,"symbol":"O"}],"options":[{"name":"size","value":"3"},{"name":"line","value":"3"},{"name":"dims","value":"2"},{"name":"symbols","value":"X,O,A,H,S,T,V,Z"}]}');
INSERT INTO entries VALUES('K9HRG4K7',3,1798760584378,0,'{"kind":"move","move":"a1"}');
INSERT INTO entries VALUES('K9HRG4K7',4,1798760584380,0,'{"kind":"move","seat":1,"move":"a2"}');
INSERT INTO entries VALUES('K9HRG4K7',5,1798760584381,0,'{"kind":"move","move":"b1"}');
INSERT INTO entries VALUES('K9HRG4K7',6,1798760584383,0,'{"kind":"move","seat":1,"move":"b2"}');
INSERT INTO entries VALUES('K9HRG4K7',7,1798760584385,0,'{"kind":"move","move":"c1"}');
INSERT INTO entries VALUES('K9HRG4K7',8,1798760584385,0,'{"kind":"end","outcome":{"winners":[0],"reason":"line"}}');
INSERT INTO entries VALUES('NJQYE7CT',1,1798760584387,0,'{"kind":"open","setup":{"game":"tictactoe","options":[{"name":"size","value":"3"},{"name":"line","value":"3"},{"name":"dims","value":"2"},{"name":"symbols","value":"X,O,A,H,S,T,V,Z"}],"terms":{"clock":"none","tournament":{"code":"FUAR3639","wait":"1d"}},"seats":[{"kind":"player","player":"4DEEVVN7R3QQH7Y7PE64I4YZ2F","name":"grace","rating":1338,"symbol":"X"},{"kind":"player","player":"ASZSZHYIOXLNSXDTMKBO6ERAGV","name":"ada","rating":1662,"symbol":"O"}]}}');
INSERT INTO entries VALUES('NJQYE7CT',2,1798760584387,0,'{"kind":"start","seats":[{"kind":"player","player":"4DEEVVN7R3QQH7Y7PE64I4YZ2F","name":"grace","rating":1338,"symbol":"X"},{"kind":"player","player":"ASZSZHYIOXLNSXDTMKBO6ERAGV","name":"ada","rating":1662,"symbol":"O"}],"options":[{"name":"size","value":"3"},{"name":"line","value":"3"},{"name":"dims","value":"2"},{"name":"symbols","value":"X,O,A,H,S,T,V,Z"}]}');
INSERT INTO entries VALUES('NJQYE7CT',3,1798760584690,0,'{"kind":"move","move":"a1"}');
INSERT INTO entries VALUES('NJQYE7CT',4,1798760584692,0,'{"kind":"move","seat":1,"move":"a2"}');
INSERT INTO entries VALUES('NJQYE7CT',5,1798760584695,0,'{"kind":"move","move":"b1"}');
INSERT INTO entries VALUES('NJQYE7CT',6,1798760584697,0,'{"kind":"move","seat":1,"move":"b2"}');
INSERT INTO entries VALUES('NJQYE7CT',7,1798760584699,0,'{"kind":"move","move":"c1"}');
INSERT INTO entries VALUES('NJQYE7CT',8,1798760584699,0,'{"kind":"end","outcome":{"winners":[0],"reason":"line"}}');
INSERT INTO entries VALUES('NR5QEU3K',1,1798760582223,0,'{"kind":"open","setup":{"game":"tictactoe","options":[{"name":"size","value":"3"},{"name":"line","value":"3"},{"name":"dims","value":"2"},{"name":"symbols","value":"X,O,A,H,S,T,V,Z"}],"terms":{"clock":"none"},"host":{"id":"ASZSZHYIOXLNSXDTMKBO6ERAGV","name":"ada"},"seats":[{"kind":"player","player":"ASZSZHYIOXLNSXDTMKBO6ERAGV","name":"ada","rating":1662,"symbol":"X"},{"kind":"player","player":"ASZSZHYIOXLNSXDTMKBO6ERAGV","name":"ada","rating":1662,"symbol":"O"}]}}');
INSERT INTO entries VALUES('NR5QEU3K',2,1798760582223,0,'{"kind":"start","seats":[{"kind":"player","player":"ASZSZHYIOXLNSXDTMKBO6ERAGV","name":"ada","rating":1662,"symbol":"X"},{"kind":"player","player":"ASZSZHYIOXLNSXDTMKBO6ERAGV","name":"ada","rating":1662,"symbol":"O"}],"options":[{"name":"size","value":"3"},{"name":"line","value":"3"},{"name":"dims","value":"2"},{"name":"symbols","value":"X,O,A,H,S,T,V,Z"}]}');
INSERT INTO entries VALUES('NR5QEU3K',3,1798760582226,0,'{"kind":"move","move":"a1"}');
INSERT INTO entries VALUES('NR5QEU3K',4,1798760582228,0,'{"kind":"move","seat":1,"move":"a2"}');
INSERT INTO entries VALUES('NR5QEU3K',5,1798760582230,0,'{"kind":"move","move":"b1"}');
INSERT INTO entries VALUES('NR5QEU3K',6,1798760582231,0,'{"kind":"move","seat":1,"move":"b2"}');
INSERT INTO entries VALUES('NR5QEU3K',7,1798760582233,0,'{"kind":"move","move":"c1"}');
INSERT INTO entries VALUES('NR5QEU3K',8,1798760582233,0,'{"kind":"end","outcome":{"winners":[0],"reason":"line"}}');
INSERT INTO entries VALUES('NR5QEU3K',9,1798760582235,0,'{"kind":"undo"}');
INSERT INTO entries VALUES('PQHMUX2J',1,1798760582342,0,'{"kind":"open","setup":{"game":"tictactoe","options":[{"name":"size","value":"3"},{"name":"line","value":"3"},{"name":"dims","value":"2"},{"name":"symbols","value":"X,O,A,H,S,T,V,Z"}],"terms":{"clock":"none","rated":true},"host":{"id":"DYCQXMPPE7UQFB3DZJPBAYIMH6","name":"robot","program":true},"seats":[{"kind":"player","player":"DYCQXMPPE7UQFB3DZJPBAYIMH6","name":"robot","rating":1500,"program":true,"symbol":"X"},{"kind":"open","symbol":"O"}]}}');
INSERT INTO entries VALUES('PQHMUX2J',2,1798760582345,0,'{"kind":"sit","seat":1,"seats":[{"kind":"player","player":"DYCQXMPPE7UQFB3DZJPBAYIMH6","name":"robot","rating":1500,"program":true,"symbol":"X"},{"kind":"player","player":"BDGEJUOHMGE54T5KZ7XJRIV3MP","name":"linus","rating":1500,"symbol":"O"}],"options":[{"name":"size","value":"3"},{"name":"line","value":"3"},{"name":"dims","value":"2"},{"name":"symbols","value":"X,O,A,H,S,T,V,Z"}]}');
INSERT INTO entries VALUES('PQHMUX2J',3,1798760582345,0,'{"kind":"start","seats":[{"kind":"player","player":"DYCQXMPPE7UQFB3DZJPBAYIMH6","name":"robot","rating":1500,"program":true,"symbol":"X"},{"kind":"player","player":"BDGEJUOHMGE54T5KZ7XJRIV3MP","name":"linus","rating":1500,"symbol":"O"}],"options":[{"name":"size","value":"3"},{"name":"line","value":"3"},{"name":"dims","value":"2"},{"name":"symbols","value":"X,O,A,H,S,T,V,Z"}]}');
INSERT INTO entries VALUES('PQHMUX2J',4,1798760582348,0,'{"kind":"move","move":"a1"}');
INSERT INTO entries VALUES('PQHMUX2J',5,1798760582350,0,'{"kind":"move","seat":1,"move":"a2"}');
INSERT INTO entries VALUES('PQHMUX2J',6,1798760582352,0,'{"kind":"move","move":"b1"}');
INSERT INTO entries VALUES('PQHMUX2J',7,1798760582354,0,'{"kind":"move","seat":1,"move":"b2"}');
INSERT INTO entries VALUES('PQHMUX2J',8,1798760582356,0,'{"kind":"move","move":"c1"}');
INSERT INTO entries VALUES('PQHMUX2J',9,1798760582356,0,'{"kind":"end","outcome":{"winners":[0],"reason":"line"}}');
INSERT INTO entries VALUES('R6F2XRKM',1,1798760582218,0,'{"kind":"open","setup":{"game":"connect4","options":[{"name":"cols","value":"7"},{"name":"rows","value":"6"},{"name":"line","value":"4"}],"terms":{"clock":"none","opening":["4","4","3"]},"host":{"id":"ASZSZHYIOXLNSXDTMKBO6ERAGV","name":"ada"},"seats":[{"kind":"player","player":"ASZSZHYIOXLNSXDTMKBO6ERAGV","name":"ada","rating":1500},{"kind":"player","player":"ASZSZHYIOXLNSXDTMKBO6ERAGV","name":"ada","rating":1500}]}}');
INSERT INTO entries VALUES('R6F2XRKM',2,1798760582218,0,'{"kind":"start","seats":[{"kind":"player","player":"ASZSZHYIOXLNSXDTMKBO6ERAGV","name":"ada","rating":1500},{"kind":"player","player":"ASZSZHYIOXLNSXDTMKBO6ERAGV","name":"ada","rating":1500}],"options":[{"name":"cols","value":"7"},{"name":"rows","value":"6"},{"name":"line","value":"4"}]}');
INSERT INTO entries VALUES('R6F2XRKM',3,1798760582218,0,'{"kind":"opening","move":"4"}');
INSERT INTO entries VALUES('R6F2XRKM',4,1798760582218,0,'{"kind":"opening","seat":1,"move":"4"}');
INSERT INTO entries VALUES('R6F2XRKM',5,1798760582218,0,'{"kind":"opening","move":"3"}');
INSERT INTO entries VALUES('R6F2XRKM',6,1798760582221,0,'{"kind":"move","seat":1,"move":"5"}');
INSERT INTO entries VALUES('RJQKYRAF',1,1798760582204,0,'{"kind":"open","setup":{"game":"chess","options":[{"name":"fen","value":""}],"terms":{"clock":"1d"},"host":{"id":"ASZSZHYIOXLNSXDTMKBO6ERAGV","name":"ada"},"seats":[{"kind":"player","player":"ASZSZHYIOXLNSXDTMKBO6ERAGV","name":"ada","rating":1662},{"kind":"open"}]}}');
INSERT INTO entries VALUES('RJQKYRAF',2,1798760582207,0,'{"kind":"sit","seat":1,"seats":[{"kind":"player","player":"ASZSZHYIOXLNSXDTMKBO6ERAGV","name":"ada","rating":1662},{"kind":"player","player":"4DEEVVN7R3QQH7Y7PE64I4YZ2F","name":"grace","rating":1338}],"options":[{"name":"fen","value":""}]}');
INSERT INTO entries VALUES('RJQKYRAF',3,1798760582207,0,'{"kind":"start","seats":[{"kind":"player","player":"ASZSZHYIOXLNSXDTMKBO6ERAGV","name":"ada","rating":1662},{"kind":"player","player":"4DEEVVN7R3QQH7Y7PE64I4YZ2F","name":"grace","rating":1338}],"options":[{"name":"fen","value":""}]}');
INSERT INTO entries VALUES('RJQKYRAF',4,1798760582209,0,'{"kind":"move","move":"e2e4"}');
INSERT INTO entries VALUES('RJQKYRAF',5,1798760582211,0,'{"kind":"move","seat":1,"move":"e7e5"}');
INSERT INTO entries VALUES('RJQKYRAF',6,1798760582213,0,'{"kind":"move","move":"g1f3"}');
INSERT INTO entries VALUES('TFTDTJQJ',1,1798760585352,0,'{"kind":"open","setup":{"game":"tictactoe","options":[{"name":"size","value":"3"},{"name":"line","value":"3"},{"name":"dims","value":"2"},{"name":"symbols","value":"X,O,A,H,S,T,V,Z"}],"terms":{"clock":"none","tournament":{"code":"YDEYJCEV","wait":"1d"}},"seats":[{"kind":"player","player":"BDGEJUOHMGE54T5KZ7XJRIV3MP","name":"linus","rating":1338,"symbol":"X"},{"kind":"player","player":"FPAIOB6IFFM5H6IPW5KWCDCZNP","name":"barbara","rating":1500,"symbol":"O"}]}}');
INSERT INTO entries VALUES('TFTDTJQJ',2,1798760585352,0,'{"kind":"start","seats":[{"kind":"player","player":"BDGEJUOHMGE54T5KZ7XJRIV3MP","name":"linus","rating":1338,"symbol":"X"},{"kind":"player","player":"FPAIOB6IFFM5H6IPW5KWCDCZNP","name":"barbara","rating":1500,"symbol":"O"}],"options":[{"name":"size","value":"3"},{"name":"line","value":"3"},{"name":"dims","value":"2"},{"name":"symbols","value":"X,O,A,H,S,T,V,Z"}]}');
INSERT INTO entries VALUES('TFTDTJQJ',3,1798760585373,0,'{"kind":"end","outcome":{"winners":[],"reason":"aborted"}}');
INSERT INTO entries VALUES('XMXN7MDU',1,1798760582237,0,'{"kind":"open","setup":{"game":"snakes","options":[{"name":"board","value":"random"},{"name":"dice","value":"fair"}],"terms":{"clock":"none"},"host":{"id":"ASZSZHYIOXLNSXDTMKBO6ERAGV","name":"ada"},"seats":[{"kind":"player","player":"ASZSZHYIOXLNSXDTMKBO6ERAGV","name":"ada"},{"kind":"open"}]}}');
INSERT INTO entries VALUES('XMXN7MDU',2,1798760582239,0,'{"kind":"sit","seat":1,"seats":[{"kind":"player","player":"ASZSZHYIOXLNSXDTMKBO6ERAGV","name":"ada"},{"kind":"player","player":"BDGEJUOHMGE54T5KZ7XJRIV3MP","name":"linus"}],"options":[{"name":"board","value":"random"},{"name":"dice","value":"fair"}]}');
INSERT INTO entries VALUES('XMXN7MDU',3,1798760582239,0,'{"kind":"start","seats":[{"kind":"player","player":"ASZSZHYIOXLNSXDTMKBO6ERAGV","name":"ada"},{"kind":"player","player":"BDGEJUOHMGE54T5KZ7XJRIV3MP","name":"linus"}],"options":[{"name":"board","value":"random"},{"name":"dice","value":"fair"}]}');
INSERT INTO entries VALUES('XMXN7MDU',4,1798760582239,0,'{"kind":"move","seat":-1,"move":"7-33,99-78,17-23,90-51,25-74,80-61,38-57,70-13,47-68,60-37,58-64,41-40,66-94,31-9,72-93,24-1"}');
INSERT INTO entries VALUES('XMXN7MDU',5,1798760582242,0,'{"kind":"move","move":"roll"}');
INSERT INTO entries VALUES('XMXN7MDU',6,1798760582242,0,'{"kind":"move","seat":-1,"move":"1"}');
INSERT INTO entries VALUES('Y7HJY7XR',1,1798760583884,0,'{"kind":"open","setup":{"game":"chess","options":[{"name":"fen","value":""}],"terms":{"clock":"none","private":true},"host":{"id":"ASZSZHYIOXLNSXDTMKBO6ERAGV","name":"ada"},"seats":[{"kind":"imported","name":"\"Legal\""},{"kind":"imported","name":"\"Saint Brie\""}],"import":{"tags":[{"name":"White","value":"Legal"},{"name":"Black","value":"Saint Brie"}]}}}');
INSERT INTO entries VALUES('Y7HJY7XR',2,1798760583884,0,'{"kind":"start","seats":[{"kind":"imported","name":"\"Legal\""},{"kind":"imported","name":"\"Saint Brie\""}],"options":[{"name":"fen","value":""}]}');
INSERT INTO entries VALUES('Y7HJY7XR',3,1798760583884,0,'{"kind":"opening","move":"e2e4"}');
INSERT INTO entries VALUES('Y7HJY7XR',4,1798760583884,0,'{"kind":"opening","seat":1,"move":"e7e5"}');
INSERT INTO entries VALUES('Y7HJY7XR',5,1798760583884,0,'{"kind":"opening","move":"g1f3"}');
INSERT INTO entries VALUES('Y7HJY7XR',6,1798760583884,0,'{"kind":"opening","seat":1,"move":"d7d6"}');
INSERT INTO entries VALUES('Y7HJY7XR',7,1798760583884,0,'{"kind":"opening","move":"f1c4"}');
INSERT INTO entries VALUES('Y7HJY7XR',8,1798760583884,0,'{"kind":"opening","seat":1,"move":"c8g4"}');
INSERT INTO entries VALUES('Y7HJY7XR',9,1798760583884,0,'{"kind":"opening","move":"b1c3"}');
INSERT INTO entries VALUES('Y7HJY7XR',10,1798760583884,0,'{"kind":"opening","seat":1,"move":"g7g6"}');
INSERT INTO entries VALUES('Y7HJY7XR',11,1798760583884,0,'{"kind":"opening","move":"f3e5"}');
INSERT INTO entries VALUES('Y7HJY7XR',12,1798760583884,0,'{"kind":"opening","seat":1,"move":"g4d1"}');
INSERT INTO entries VALUES('Y7HJY7XR',13,1798760583884,0,'{"kind":"opening","move":"c4f7"}');
INSERT INTO entries VALUES('Y7HJY7XR',14,1798760583884,0,'{"kind":"opening","seat":1,"move":"e8e7"}');
INSERT INTO entries VALUES('Y7HJY7XR',15,1798760583884,0,'{"kind":"opening","move":"c3d5"}');
INSERT INTO entries VALUES('Y7HJY7XR',16,1798760583884,0,'{"kind":"end","outcome":{"winners":[0],"reason":"checkmate"}}');
CREATE TABLE members (
    code     TEXT NOT NULL REFERENCES tables (code),
    player   TEXT NOT NULL, -- an account or a guest
    game     TEXT NOT NULL,
    private  BOOLEAN NOT NULL,
    finished BIGINT NOT NULL, -- 0 until then
    fared    TEXT, bot_beaten INTEGER NOT NULL DEFAULT 0, -- win, draw or loss, unless they played only themselves
    PRIMARY KEY (code, player)
) WITHOUT ROWID;
INSERT INTO members VALUES('282FQX96','4DEEVVN7R3QQH7Y7PE64I4YZ2F','tictactoe',0,1798760584375,'win',0);
INSERT INTO members VALUES('282FQX96','FPAIOB6IFFM5H6IPW5KWCDCZNP','tictactoe',0,1798760584375,'loss',0);
INSERT INTO members VALUES('2CMK7JXY','BDGEJUOHMGE54T5KZ7XJRIV3MP','tictactoe',0,1798760584710,'loss',0);
INSERT INTO members VALUES('2CMK7JXY','FPAIOB6IFFM5H6IPW5KWCDCZNP','tictactoe',0,1798760584710,'win',0);
INSERT INTO members VALUES('3A79EFAV','4DEEVVN7R3QQH7Y7PE64I4YZ2F','chess',0,1798760582200,'loss',0);
INSERT INTO members VALUES('3A79EFAV','ASZSZHYIOXLNSXDTMKBO6ERAGV','chess',0,1798760582200,'win',0);
INSERT INTO members VALUES('4RWVYM3A','ASZSZHYIOXLNSXDTMKBO6ERAGV','tictactoe',0,1798760585033,'win',0);
INSERT INTO members VALUES('4RWVYM3A','FPAIOB6IFFM5H6IPW5KWCDCZNP','tictactoe',0,1798760585033,'loss',0);
INSERT INTO members VALUES('64XV5TNM','4DEEVVN7R3QQH7Y7PE64I4YZ2F','tictactoe',0,1798760585368,'win',0);
INSERT INTO members VALUES('64XV5TNM','ASZSZHYIOXLNSXDTMKBO6ERAGV','tictactoe',0,1798760585368,'loss',0);
INSERT INTO members VALUES('78NXWTPR','4DEEVVN7R3QQH7Y7PE64I4YZ2F','tictactoe',0,1798760585689,'loss',0);
INSERT INTO members VALUES('78NXWTPR','FPAIOB6IFFM5H6IPW5KWCDCZNP','tictactoe',0,1798760585689,'win',0);
INSERT INTO members VALUES('9C68236U','4DEEVVN7R3QQH7Y7PE64I4YZ2F','tictactoe',0,1798760582181,'loss',0);
INSERT INTO members VALUES('9C68236U','ASZSZHYIOXLNSXDTMKBO6ERAGV','tictactoe',0,1798760582181,'win',0);
INSERT INTO members VALUES('CTFV77EN','ASZSZHYIOXLNSXDTMKBO6ERAGV','tictactoe',0,0,NULL,0);
INSERT INTO members VALUES('CTFV77EN','BDGEJUOHMGE54T5KZ7XJRIV3MP','tictactoe',0,0,NULL,0);
INSERT INTO members VALUES('DQ2VQT5T','4DEEVVN7R3QQH7Y7PE64I4YZ2F','tictactoe',0,0,NULL,0);
INSERT INTO members VALUES('ETHA5WD6','4DEEVVN7R3QQH7Y7PE64I4YZ2F','tiles',0,1798760582308,'win',0);
INSERT INTO members VALUES('ETHA5WD6','ASZSZHYIOXLNSXDTMKBO6ERAGV','tiles',0,1798760582308,'loss',0);
INSERT INTO members VALUES('GCREXNW3','BDGEJUOHMGE54T5KZ7XJRIV3MP','connect4',0,1798760582326,'loss',0);
INSERT INTO members VALUES('GCREXNW3','WO3LIINHNCV45I62ECEP5ZU6QN','connect4',0,1798760582326,'win',0);
INSERT INTO members VALUES('HRWX2EQY','4DEEVVN7R3QQH7Y7PE64I4YZ2F','tictactoe',0,1798760585022,'loss',0);
INSERT INTO members VALUES('HRWX2EQY','BDGEJUOHMGE54T5KZ7XJRIV3MP','tictactoe',0,1798760585022,'win',0);
INSERT INTO members VALUES('K3D6KD5Q','BDGEJUOHMGE54T5KZ7XJRIV3MP','tictactoe',0,1798760583570,'win',1);
INSERT INTO members VALUES('K9HRG4K7','ASZSZHYIOXLNSXDTMKBO6ERAGV','tictactoe',0,1798760584385,'win',0);
INSERT INTO members VALUES('K9HRG4K7','BDGEJUOHMGE54T5KZ7XJRIV3MP','tictactoe',0,1798760584385,'loss',0);
INSERT INTO members VALUES('NJQYE7CT','4DEEVVN7R3QQH7Y7PE64I4YZ2F','tictactoe',0,1798760584699,'win',0);
INSERT INTO members VALUES('NJQYE7CT','ASZSZHYIOXLNSXDTMKBO6ERAGV','tictactoe',0,1798760584699,'loss',0);
INSERT INTO members VALUES('NR5QEU3K','ASZSZHYIOXLNSXDTMKBO6ERAGV','tictactoe',0,0,NULL,0);
INSERT INTO members VALUES('PQHMUX2J','BDGEJUOHMGE54T5KZ7XJRIV3MP','tictactoe',0,1798760582356,'loss',0);
INSERT INTO members VALUES('PQHMUX2J','DYCQXMPPE7UQFB3DZJPBAYIMH6','tictactoe',0,1798760582356,'win',0);
INSERT INTO members VALUES('R6F2XRKM','ASZSZHYIOXLNSXDTMKBO6ERAGV','connect4',0,0,NULL,0);
INSERT INTO members VALUES('RJQKYRAF','4DEEVVN7R3QQH7Y7PE64I4YZ2F','chess',0,0,NULL,0);
INSERT INTO members VALUES('RJQKYRAF','ASZSZHYIOXLNSXDTMKBO6ERAGV','chess',0,0,NULL,0);
INSERT INTO members VALUES('XMXN7MDU','ASZSZHYIOXLNSXDTMKBO6ERAGV','snakes',0,0,NULL,0);
INSERT INTO members VALUES('XMXN7MDU','BDGEJUOHMGE54T5KZ7XJRIV3MP','snakes',0,0,NULL,0);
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
INSERT INTO ratings VALUES('4DEEVVN7R3QQH7Y7PE64I4YZ2F','chess',1337.6891049669829954,290.31896201791761315,0.059999675372348536261,1,1798760582201);
INSERT INTO ratings VALUES('4DEEVVN7R3QQH7Y7PE64I4YZ2F','tictactoe',1337.6891049669829954,290.31896201791761315,0.059999675372348536261,1,1798760582182);
INSERT INTO ratings VALUES('ASZSZHYIOXLNSXDTMKBO6ERAGV','chess',1662.3108950330170045,290.31896201791761315,0.059999675372348536261,1,1798760582201);
INSERT INTO ratings VALUES('ASZSZHYIOXLNSXDTMKBO6ERAGV','tictactoe',1662.3108950330170045,290.31896201791761315,0.059999675372348536261,1,1798760582182);
INSERT INTO ratings VALUES('BDGEJUOHMGE54T5KZ7XJRIV3MP','connect4',1337.6891049669829954,290.31896201791761315,0.059999675372348536261,1,1798760582326);
INSERT INTO ratings VALUES('BDGEJUOHMGE54T5KZ7XJRIV3MP','tictactoe',1337.6891049669829954,290.31896201791761315,0.059999675372348536261,1,1798760582356);
CREATE TABLE results (
    code            TEXT NOT NULL REFERENCES tables (code),
    seat            INTEGER NOT NULL,
    player          TEXT NOT NULL,
    game            TEXT NOT NULL,
    at              BIGINT NOT NULL,
    luck            BOOLEAN NOT NULL,
    standing_before INTEGER NOT NULL,
    standing_after  INTEGER NOT NULL, was_reset BOOLEAN NOT NULL DEFAULT FALSE,
    PRIMARY KEY (code, seat)
) WITHOUT ROWID;
INSERT INTO results VALUES('3A79EFAV',0,'4DEEVVN7R3QQH7Y7PE64I4YZ2F','chess',1798760582201,0,1500,1338,0);
INSERT INTO results VALUES('3A79EFAV',1,'ASZSZHYIOXLNSXDTMKBO6ERAGV','chess',1798760582201,0,1500,1662,0);
INSERT INTO results VALUES('9C68236U',0,'ASZSZHYIOXLNSXDTMKBO6ERAGV','tictactoe',1798760582182,0,1500,1662,0);
INSERT INTO results VALUES('9C68236U',1,'4DEEVVN7R3QQH7Y7PE64I4YZ2F','tictactoe',1798760582182,0,1500,1338,0);
INSERT INTO results VALUES('GCREXNW3',0,'WO3LIINHNCV45I62ECEP5ZU6QN','connect4',1798760582326,0,1500,1662,0);
INSERT INTO results VALUES('GCREXNW3',1,'BDGEJUOHMGE54T5KZ7XJRIV3MP','connect4',1798760582326,0,1500,1338,0);
INSERT INTO results VALUES('PQHMUX2J',0,'DYCQXMPPE7UQFB3DZJPBAYIMH6','tictactoe',1798760582356,0,1500,1662,1);
INSERT INTO results VALUES('PQHMUX2J',1,'BDGEJUOHMGE54T5KZ7XJRIV3MP','tictactoe',1798760582356,0,1500,1338,0);
CREATE TABLE tokens (
    hash        TEXT PRIMARY KEY,
    id          TEXT NOT NULL,
    player      TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    fingerprint TEXT NOT NULL REFERENCES player_keys (fingerprint) ON DELETE CASCADE,
    key_blob    BYTEA,
    created     BIGINT NOT NULL,
    UNIQUE (player, id)
);
INSERT INTO tokens VALUES('792f11204675ac9ef3dfb7c90029c469d88a3d6f54b417a01428cb9847ad9a5c','TEK84JCJ','ASZSZHYIOXLNSXDTMKBO6ERAGV','SHA256:18X0UN2F20oCJfVsuvLj3ZgpVIxtNeKpuCIo1v+4Pdc',X'0000000b7373682d6564323535313900000020047b6b39f76fa00d5e82d6a830c39b6e5880f4cd8cb63db4364665c90b851b0c',1798760583931);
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
, sponsor TEXT NOT NULL DEFAULT '{}', made_by_id TEXT NOT NULL DEFAULT '');
INSERT INTO invitations VALUES('W6YA6JJK','b129df50db8e5cbd8a2704833da5190196e598fd992702c977e1c1004b537c3e','ada',3,0,1799365384351,NULL,'{}','ASZSZHYIOXLNSXDTMKBO6ERAGV');
CREATE TABLE sanctions (
    player TEXT NOT NULL, -- an account or a guest
    kind   TEXT NOT NULL, -- ban or mute
    name   TEXT NOT NULL, expires BIGINT NOT NULL DEFAULT 0, reason TEXT NOT NULL DEFAULT '', -- by which to lift it from a guest who has gone
    PRIMARY KEY (player, kind)
);
INSERT INTO sanctions VALUES('U4YFLTAGUGXRYIUXIG3VWWT33G','ban','ken',0,'spam');
INSERT INTO sanctions VALUES('FPAIOB6IFFM5H6IPW5KWCDCZNP','mute','barbara',0,'shouting');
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
, series TEXT NOT NULL DEFAULT '');
INSERT INTO tournaments VALUES('FUAR3639',11,1798760584353,1798760585035,'finished',0,'{"code":"FUAR3639","game":"tictactoe","format":"swiss","name":"Friday","host":"ada","status":"finished","entrants":4,"stage":"Won by grace","winner":"grace","at":"2027-01-01T00:43:04Z","every":"week","round":3,"rounds_asked":3}','{"code":"FUAR3639","seq":11,"format":"swiss","host":{"id":"ASZSZHYIOXLNSXDTMKBO6ERAGV","name":"ada"},"opened":"2026-12-31T23:43:04.353914182Z","title":"Tic-Tac-Toe","details":null,"tables":{"game":"tictactoe","options":[{"name":"size","value":"3"},{"name":"line","value":"3"},{"name":"dims","value":"2"},{"name":"symbols","value":"X,O,A,H,S,T,V,Z"}],"terms":{"clock":"none","tournament":{"code":"FUAR3639","wait":"1d"}},"seats":[{"kind":"open","symbol":"X"},{"kind":"open","symbol":"O"}]},"lot":18403706531868503998,"name":"Friday","rounds_asked":3,"schedule":{"at":"2027-01-01T00:43:04Z","series":{"first":"FUAR3639","slot":{"date":"2027-01-01","minute":43},"next":"FECYKTMX"}},"status":"finished","entrants":[{"id":"4DEEVVN7R3QQH7Y7PE64I4YZ2F","name":"grace"},{"id":"BDGEJUOHMGE54T5KZ7XJRIV3MP","name":"linus"},{"id":"FPAIOB6IFFM5H6IPW5KWCDCZNP","name":"barbara"},{"id":"ASZSZHYIOXLNSXDTMKBO6ERAGV","name":"ada"}],"rounds":[[{"sides":[1,3],"games":[{"table":"282FQX96","seats":[1,3],"over":true,"winner":1}],"over":true,"winner":1},{"sides":[4,2],"games":[{"table":"K9HRG4K7","seats":[4,2],"over":true,"winner":4}],"over":true,"winner":4}],[{"sides":[1,4],"games":[{"table":"NJQYE7CT","seats":[1,4],"over":true,"winner":1}],"over":true,"winner":1},{"sides":[3,2],"games":[{"table":"2CMK7JXY","seats":[3,2],"over":true,"winner":3}],"over":true,"winner":3}],[{"sides":[2,1],"games":[{"table":"HRWX2EQY","seats":[2,1],"over":true,"winner":2}],"over":true,"winner":2},{"sides":[4,3],"games":[{"table":"4RWVYM3A","seats":[4,3],"over":true,"winner":4}],"over":true,"winner":4}]]}','FUAR3639');
INSERT INTO tournaments VALUES('FECYKTMX',0,1798760584363,0,'waiting',0,'{"code":"FECYKTMX","game":"tictactoe","format":"swiss","name":"Friday","host":"ada","status":"waiting","entrants":0,"stage":"0 entered","at":"2027-01-08T00:43:00Z","every":"week","rounds_asked":3}','{"code":"FECYKTMX","seq":0,"format":"swiss","host":{"id":"ASZSZHYIOXLNSXDTMKBO6ERAGV","name":"ada"},"opened":"2026-12-31T23:43:04.363426562Z","title":"Tic-Tac-Toe","details":null,"tables":{"game":"tictactoe","options":[{"name":"size","value":"3"},{"name":"line","value":"3"},{"name":"dims","value":"2"},{"name":"symbols","value":"X,O,A,H,S,T,V,Z"}],"terms":{"clock":"none","tournament":{"code":"FECYKTMX","wait":"1d"}},"seats":[{"kind":"open","symbol":"X"},{"kind":"open","symbol":"O"}]},"lot":5648199494837866655,"name":"Friday","rounds_asked":3,"schedule":{"at":"2027-01-08T00:43:00Z","series":{"first":"FUAR3639","slot":{"date":"2027-01-08","minute":43}}},"status":"waiting","entrants":null,"rounds":null}','FUAR3639');
INSERT INTO tournaments VALUES('YDEYJCEV',8,1798760585339,0,'playing',0,'{"code":"YDEYJCEV","game":"tictactoe","format":"swiss","name":"Lunch","host":"ada","status":"playing","entrants":4,"stage":"Round 2 of 3","round":2,"rounds_asked":3,"late_entry":true}','{"code":"YDEYJCEV","seq":8,"format":"swiss","host":{"id":"ASZSZHYIOXLNSXDTMKBO6ERAGV","name":"ada"},"opened":"2026-12-31T23:43:05.339403652Z","title":"Tic-Tac-Toe","details":null,"tables":{"game":"tictactoe","options":[{"name":"size","value":"3"},{"name":"line","value":"3"},{"name":"dims","value":"2"},{"name":"symbols","value":"X,O,A,H,S,T,V,Z"}],"terms":{"clock":"none","tournament":{"code":"YDEYJCEV","wait":"1d"}},"seats":[{"kind":"open","symbol":"X"},{"kind":"open","symbol":"O"}]},"lot":16277106316371980245,"name":"Lunch","rounds_asked":3,"status":"playing","entrants":[{"id":"4DEEVVN7R3QQH7Y7PE64I4YZ2F","name":"grace"},{"id":"FPAIOB6IFFM5H6IPW5KWCDCZNP","name":"barbara"},{"id":"ASZSZHYIOXLNSXDTMKBO6ERAGV","name":"ada"},{"id":"BDGEJUOHMGE54T5KZ7XJRIV3MP","name":"linus"}],"rounds":[[{"sides":[1,3],"games":[{"table":"64XV5TNM","seats":[1,3],"over":true,"winner":1}],"over":true,"winner":1},{"sides":[4,2],"games":[{"table":"TFTDTJQJ","seats":[4,2],"over":true,"by_hand":true}],"over":true}],[{"sides":[2,1],"games":[{"table":"78NXWTPR","seats":[2,1],"over":true,"winner":2}],"over":true,"winner":2},{"sides":[3,4],"games":[{"table":"CTFV77EN","seats":[3,4]}]}]]}','');
CREATE TABLE tournament_members (
    code   TEXT NOT NULL REFERENCES tournaments (code),
    player TEXT NOT NULL, -- an account or a guest
    host   BOOLEAN NOT NULL, points DOUBLE PRECISION, won BOOLEAN NOT NULL DEFAULT FALSE,
    PRIMARY KEY (code, player)
) WITHOUT ROWID;
INSERT INTO tournament_members VALUES('FECYKTMX','ASZSZHYIOXLNSXDTMKBO6ERAGV',1,NULL,0);
INSERT INTO tournament_members VALUES('FUAR3639','4DEEVVN7R3QQH7Y7PE64I4YZ2F',0,2.0,1);
INSERT INTO tournament_members VALUES('FUAR3639','ASZSZHYIOXLNSXDTMKBO6ERAGV',1,2.0,0);
INSERT INTO tournament_members VALUES('FUAR3639','BDGEJUOHMGE54T5KZ7XJRIV3MP',0,1.0,0);
INSERT INTO tournament_members VALUES('FUAR3639','FPAIOB6IFFM5H6IPW5KWCDCZNP',0,1.0,0);
INSERT INTO tournament_members VALUES('YDEYJCEV','4DEEVVN7R3QQH7Y7PE64I4YZ2F',0,NULL,0);
INSERT INTO tournament_members VALUES('YDEYJCEV','ASZSZHYIOXLNSXDTMKBO6ERAGV',1,NULL,0);
INSERT INTO tournament_members VALUES('YDEYJCEV','BDGEJUOHMGE54T5KZ7XJRIV3MP',0,NULL,0);
INSERT INTO tournament_members VALUES('YDEYJCEV','FPAIOB6IFFM5H6IPW5KWCDCZNP',0,NULL,0);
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
INSERT INTO settled VALUES('id','U4PVGEFISTXONGPPAT7FFMGGXB');
CREATE TABLE nodes (
    id   TEXT PRIMARY KEY,
    beat BIGINT NOT NULL
);
CREATE TABLE last_choices (
    player      TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    game        TEXT NOT NULL,
    quick_clock TEXT NOT NULL DEFAULT '',
    new_table   TEXT NOT NULL DEFAULT '[]', -- the options of the form
    PRIMARY KEY (player, game)
);
INSERT INTO last_choices VALUES('ASZSZHYIOXLNSXDTMKBO6ERAGV','chess','10+5','[]');
CREATE TABLE openings (
    hash  TEXT PRIMARY KEY,
    moves TEXT NOT NULL
);
CREATE TABLE reviews (
    code        TEXT PRIMARY KEY REFERENCES tables (code) ON DELETE CASCADE,
    retractions INTEGER NOT NULL, -- how often the result had been taken back, since the game may then end another way
    engine      TEXT NOT NULL,
    evaluations TEXT NOT NULL
);
INSERT INTO reviews VALUES('9C68236U',0,'Built-in search','[{"chance":50,"best":"b2","proof":{"result":"draw"},"deep":true},{"chance":50,"best":"b2","proof":{"result":"draw"},"deep":true},{"chance":100,"best":"b2","proof":{"result":"win","moves":3}},{"chance":0,"best":"c1","proof":{"result":"loss","moves":2}},{"chance":100,"best":"c1","proof":{"result":"win","moves":1}},null]');
CREATE TABLE imports (
    code     TEXT PRIMARY KEY REFERENCES tables (code) ON DELETE CASCADE,
    player   TEXT NOT NULL, -- an account or a guest
    imported BIGINT NOT NULL
) WITHOUT ROWID;
INSERT INTO imports VALUES('Y7HJY7XR','ASZSZHYIOXLNSXDTMKBO6ERAGV',1798760583884);
CREATE TABLE exercises (
    player   TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    puzzle   TEXT NOT NULL,
    game     TEXT NOT NULL,
    began    BIGINT NOT NULL,
    is_open  BOOLEAN NOT NULL, -- it has yet to change the player's rating
    seq      INTEGER NOT NULL,
    exercise TEXT NOT NULL,
    PRIMARY KEY (player, puzzle)
);
INSERT INTO exercises VALUES('ASZSZHYIOXLNSXDTMKBO6ERAGV','AIHGRWXZSN','connect4',1798760583904,0,1,'{"attempt":{"puzzle":{"game":"connect4","setup":["4","2","6","5","5","4","5","4","5","5","4","4","6","7","6","6","5","6","3","4","2","2"],"solution":["3","7","7","7","7","3","2","3","3"],"rating":1190},"status":"failed","seq":1,"max_misses":1},"rating":1200,"difficulty":1190,"new_rating":1026}');
INSERT INTO exercises VALUES('ASZSZHYIOXLNSXDTMKBO6ERAGV','DK3XJWOZVG','chess',1798760583915,1,0,'{"attempt":{"puzzle":{"game":"chess","options":[{"name":"fen","value":"8/8/3k2r1/4p2p/1R2P1P1/3Pb2P/5pK1/8 b - - 0 43"}],"setup":["e3h6"],"solution":["b4b6","d6c5","b6g6"],"rating":1202},"status":"open","seq":0,"max_misses":1},"rating":1200,"difficulty":1202}');
CREATE TABLE solver_ratings (
    player     TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    game       TEXT NOT NULL,
    rating     DOUBLE PRECISION NOT NULL,
    deviation  DOUBLE PRECISION NOT NULL,
    volatility DOUBLE PRECISION NOT NULL,
    solved     INTEGER NOT NULL,
    tried      INTEGER NOT NULL,
    updated    BIGINT NOT NULL,
    PRIMARY KEY (player, game)
);
INSERT INTO solver_ratings VALUES('ASZSZHYIOXLNSXDTMKBO6ERAGV','connect4',1025.8279234195561002,274.85317997519445043,0.059999546654526447753,0,1,1798760583906);
CREATE TABLE puzzle_ratings (
    game       TEXT NOT NULL,
    puzzle     TEXT NOT NULL,
    rating     DOUBLE PRECISION NOT NULL,
    deviation  DOUBLE PRECISION NOT NULL,
    volatility DOUBLE PRECISION NOT NULL,
    PRIMARY KEY (game, puzzle)
);
INSERT INTO puzzle_ratings VALUES('connect4','AIHGRWXZSN',1289.740045860090504,225.4212874425315931,0.059999808160943864099);
CREATE TABLE dailies (
    game      TEXT NOT NULL,
    day       TEXT NOT NULL,
    puzzle    TEXT NOT NULL, -- its id, or empty for a deal
    challenge TEXT NOT NULL,
    PRIMARY KEY (game, day)
);
INSERT INTO dailies VALUES('chess','2026-12-31','UW2LXXKMFJ','{"puzzle":{"game":"chess","options":[{"name":"fen","value":"4r3/2p1kp2/p2p3Q/P3p2P/3P4/4n1P1/1R5K/5q2 b - - 1 38"}],"setup":["c7c5"],"solution":["b2b7","e7d8","h6d6","d8c8","b7b8"],"rating":1508}}');
CREATE TABLE daily_runs (
    player  TEXT NOT NULL, -- an account or a guest
    day     TEXT NOT NULL,
    game    TEXT NOT NULL,
    status  TEXT NOT NULL,
    began   BIGINT NOT NULL,
    took    BIGINT NOT NULL, -- in milliseconds, or 0 while it is open
    misses  INTEGER NOT NULL,
    seq     INTEGER NOT NULL,
    attempt TEXT NOT NULL, -- JSON, which is null for a deal
    code    TEXT NOT NULL, -- the table of a deal, or empty
    guest   BOOLEAN NOT NULL,
    PRIMARY KEY (player, day, game)
);
INSERT INTO daily_runs VALUES('ASZSZHYIOXLNSXDTMKBO6ERAGV','2026-12-31','chess','failed',1798760583921,3,0,1,'{"puzzle":{"game":"chess","options":[{"name":"fen","value":"4r3/2p1kp2/p2p3Q/P3p2P/3P4/4n1P1/1R5K/5q2 b - - 1 38"}],"setup":["c7c5"],"solution":["b2b7","e7d8","h6d6","d8c8","b7b8"],"rating":1508},"status":"failed","seq":1,"max_misses":3}','',0);
CREATE TABLE hinted (
    code TEXT PRIMARY KEY REFERENCES tables (code) ON DELETE CASCADE
);
INSERT INTO hinted VALUES('DQ2VQT5T');
CREATE TABLE erased_keys (
    hash   TEXT PRIMARY KEY,
    player TEXT NOT NULL
);
CREATE TABLE departures (
    player TEXT PRIMARY KEY,
    due    BIGINT NOT NULL
);
CREATE TABLE admin_log (
    seq    BIGINT PRIMARY KEY,
    at     BIGINT NOT NULL,
    admin  TEXT NOT NULL,
    act    TEXT NOT NULL,
    player TEXT NOT NULL, -- whom it was done to, or empty
    detail TEXT NOT NULL
);
INSERT INTO admin_log VALUES(1,1798760584344,'ASZSZHYIOXLNSXDTMKBO6ERAGV','ban','U4YFLTAGUGXRYIUXIG3VWWT33G','spam');
INSERT INTO admin_log VALUES(2,1798760584347,'ASZSZHYIOXLNSXDTMKBO6ERAGV','mute','FPAIOB6IFFM5H6IPW5KWCDCZNP','shouting');
INSERT INTO admin_log VALUES(3,1798760584350,'ASZSZHYIOXLNSXDTMKBO6ERAGV','reset','DYCQXMPPE7UQFB3DZJPBAYIMH6','');
INSERT INTO admin_log VALUES(4,1798760584352,'ASZSZHYIOXLNSXDTMKBO6ERAGV','invite','','W6YA6JJK, uses 3, until 2027-01-07');
DELETE FROM sqlite_sequence;
INSERT INTO sqlite_sequence VALUES('goose_db_version',18);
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
CREATE INDEX imports_by_player ON imports (player, imported);
CREATE UNIQUE INDEX open_exercises ON exercises (player, game) WHERE is_open;
CREATE INDEX daily_runs_of_guests ON daily_runs (day) WHERE guest;
CREATE INDEX daily_runs_by_rank ON daily_runs (day, game, status, misses, took);
CREATE INDEX tournaments_by_series ON tournaments (series);
CREATE INDEX players_by_departure ON players (departed);
CREATE INDEX ratings_by_rank ON ratings (game, (deviation > 110), standing DESC);
COMMIT;
