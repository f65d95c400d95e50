Ann: help house rules
Ann sees: Be kind to the rats.
Ann: topics
Ann sees: house_rules
Ann: help get
Ann sees: Take something out of a container.
Ann: news
Ann sees: The bridge is open again.

Bob is a builder
Bob connects
Ann: typo The heron has two r's.
Ann sees: Thank you.
Bob sees: typo from Ann in town/hub
Ann: reports
Ann does not see: heron
restart
Bob: reports
Bob sees: #1 typo from Ann
Bob: reports done 1
Bob: reports
Bob sees: There are no open reports.
