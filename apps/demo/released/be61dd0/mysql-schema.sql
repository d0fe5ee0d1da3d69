CREATE TABLE `kysely_migration` (
  `name` varchar(255) NOT NULL,
  `timestamp` varchar(255) NOT NULL,
  PRIMARY KEY (`name`)
) ENGINE=InnoDB DEFAULT CHARSET=latin1 COLLATE=latin1_swedish_ci;
CREATE TABLE `kysely_migration_lock` (
  `id` varchar(255) NOT NULL,
  `is_locked` int(11) NOT NULL DEFAULT 0,
  PRIMARY KEY (`id`)
) ENGINE=InnoDB DEFAULT CHARSET=latin1 COLLATE=latin1_swedish_ci;
CREATE TABLE `landmarks` (
  `game` varchar(16) NOT NULL,
  `level` varchar(32) NOT NULL,
  `period` varchar(16) NOT NULL,
  `first_key` bigint(20) NOT NULL,
  `second_key` double NOT NULL,
  `result_id` bigint(20) NOT NULL,
  `ahead` int(11) NOT NULL,
  `expires_at` bigint(20) DEFAULT NULL,
  PRIMARY KEY (`game`,`level`,`period`,`first_key`,`second_key`,`result_id`),
  KEY `landmarks_by_place` (`game`,`level`,`period`,`ahead`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_bin;
CREATE TABLE `locks` (
  `name` varchar(16) NOT NULL,
  `turns` bigint(20) NOT NULL DEFAULT 0,
  PRIMARY KEY (`name`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_bin;
CREATE TABLE `players` (
  `player` varchar(32) NOT NULL,
  `likeness` char(64) DEFAULT NULL,
  `owner` char(64) DEFAULT NULL,
  `blocked` smallint(6) NOT NULL DEFAULT 0,
  PRIMARY KEY (`player`),
  KEY `players_by_likeness` (`likeness`),
  KEY `players_by_owner` (`owner`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_bin;
CREATE TABLE `results` (
  `game` varchar(16) NOT NULL,
  `level` varchar(32) NOT NULL,
  `id` bigint(20) NOT NULL AUTO_INCREMENT,
  `ticket` char(64) NOT NULL,
  `won` smallint(6) NOT NULL,
  `score` bigint(20) NOT NULL,
  `record` mediumtext NOT NULL,
  `sent` char(64) NOT NULL,
  `finished_at` bigint(20) NOT NULL,
  `player` varchar(32) DEFAULT NULL,
  `removed` smallint(6) NOT NULL,
  `held_back` varchar(16) DEFAULT NULL,
  `reviewed` smallint(6) NOT NULL DEFAULT 0,
  `released` smallint(6) NOT NULL DEFAULT 0,
  `published_at` bigint(20) DEFAULT NULL,
  `expires_at` bigint(20) DEFAULT NULL,
  PRIMARY KEY (`id`),
  UNIQUE KEY `ticket` (`ticket`),
  UNIQUE KEY `results_by_list` (`game`,`level`,`id`),
  UNIQUE KEY `results_by_player` (`player`,`game`,`level`,`finished_at`,`id`),
  KEY `results_by_expiry` (`expires_at`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_bin;
CREATE TABLE `standings` (
  `game` varchar(16) NOT NULL,
  `level` varchar(32) NOT NULL,
  `period` varchar(16) NOT NULL,
  `player` varchar(32) NOT NULL,
  `first_key` bigint(20) NOT NULL,
  `second_key` double NOT NULL,
  `result_id` bigint(20) NOT NULL,
  `matches` int(11) NOT NULL,
  `finished_at` bigint(20) NOT NULL,
  `expires_at` bigint(20) DEFAULT NULL,
  PRIMARY KEY (`player`,`game`,`level`,`period`),
  UNIQUE KEY `standings_in_order` (`game`,`level`,`period`,`first_key`,`second_key`,`result_id`),
  UNIQUE KEY `standings_by_expiry` (`expires_at`,`result_id`,`period`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_bin;
CREATE TABLE `tickets` (
  `game` varchar(16) NOT NULL,
  `level` varchar(32) NOT NULL,
  `ticket` char(64) NOT NULL,
  `deal` text NOT NULL,
  `created_at` bigint(20) NOT NULL,
  `expires_at` bigint(20) NOT NULL,
  PRIMARY KEY (`ticket`),
  UNIQUE KEY `tickets_by_expiry` (`expires_at`,`ticket`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_bin;
