help:
  mail: >-
    Write to any player, online or not, or list your letters. "mail read" shows the next unread one.
    "mail delete read" deletes all that you have read. "mail report N" shows one to the moderators.
  mailreports: List, read or close the letters that players have reported.
  check: With a postmaster, list your letters.
  receive: With a postmaster, read your next unread letter.

notes:
  line: "{mark} #{number}  {day}  {name}: {subject}"
  pinned_line: "{mark} #{number}  {day}  (pinned) {name}: {subject}"
  row: "{mark}#{number} {name}: {subject}"
  pinned_row: "{mark}#{number} (pinned) {name}: {subject}"
  unread: "*"
  heading: "#{number}, from {name}, {date} UTC: {subject}"
  signed: "{name}, {date} UTC"
  back: Back
  reply: "Re:"
  no_subject: (no subject)
  long_subject: A subject can have {most} characters. The text itself comes next.
  long_text: That is {size} bytes, and the most is {most}. Shorten it, and save again.
  blank: You haven't written anything.
mail:
  no_postmaster: There is no postmaster here. Type help mail to learn about letters.
  title: A letter to {name}
  sent: Your letter to {name} is sent.
  sent_for: You pay {price}, and your letter to {name} is sent.
  arrives: "A letter from {name} has come. To read it, type: {send}mail {number}{/}"
  waiting: "Unread letters: {count}. To read one, type: {send}mail read{/}"
  heading: "Your letters ({count} of {most}; * is unread). To read one, type: mail NUMBER"
  empty: "You have no letters. To write one, type: mail NAME SUBJECT"
  nothing_new: You have no unread letters.
  which: "You have no letter with that number. To list them, type: mail"
  whom: Say whom the letter is for.
  unknown: No player is called {name}.
  gone: There is no such player any more.
  no_reply: There is nobody to reply to.
  marked: "Letter #{number} is marked as unread."
  deleted: "Letter #{number} is deleted."
  deleted_read: "Letters deleted: {count}."
  full: "{name}'s mailbox is full."
  share: "{name} has too many of your letters already."
  too_fast: You have sent many letters. Try again in {wait}.
  too_dear: You can't afford the postage of {price}.
  no_office: You must go to a post office for that.
  players_only: Only players have mail.
  report: a letter from {name}
  reported: The moderators will see that letter. To get no more from its writer, use "ignore".
  reported_already: You have reported that letter already.
  too_many_reports: Too many reports are waiting for the moderators. Try again later.
  new_report: "{name} has reported {subject}. To read it, type: mailreports {number}"
  reports_waiting: "Reported letters: {count}. To list them, type: mailreports"
  reports: "Reported letters: {count}."
  which_report: There is no report with that number.
  report_closed: The report is closed.
  prompt: Your unread letters
mail_window:
  title: Mail
  empty: You have no letters.
  count: "{count} of {most} letters"
  to: To
  subject: Subject
  write: Write a letter
  reply: Reply
  delete: Delete
  report: Report
