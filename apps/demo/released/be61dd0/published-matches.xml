<?xml version="1.0" encoding="UTF-8"?>
<matches game="mastermind" level="easy" version="1">
  <match>
    <player>Player One</player>
    <attempts>2</attempts>
    <result>won</result>
    <date>2026-12-29T14:33:23.414Z</date>
  </match>
</matches>
