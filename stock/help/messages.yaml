help:
  topics: List the help topics that are not commands.
  news: Read the news again.

topics:
  list: "Help topics: {list}"
  none: There are no help topics.
  no_news: There is no news.
