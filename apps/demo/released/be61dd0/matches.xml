<?xml version="1.0" encoding="UTF-8"?>
<matches game="mastermind" level="easy" version="1">
  <match>
    <player>Player One</player>
    <attempts>2</attempts>
    <result>won</result>
    <rule>positional</rule>
    <assisted>false</assisted>
    <date>2026-12-29T14:33:23.356Z</date>
  </match>
  <match>
    <player>Player Two</player>
    <attempts>3</attempts>
    <result>won</result>
    <rule>positional</rule>
    <assisted>false</assisted>
    <date>2026-12-29T14:33:28.502Z</date>
  </match>
</matches>
