help:
  bug: Tell the builders of something that is broken.
  typo: Tell the builders about a mistake in the text here.
  idea: Suggest something to the builders.
  reports: List the bugs, typos and ideas that players have sent.
  reports_done: Close a report.

feedback:
  thanks: Thank you. The builders will see it.
  line: "#{number} {kind} from {who} in {room}, {date}: {text}"
  more: and {count} more.
  none: There are no open reports.
  unknown: No open report has that number.
  closed: Report {number} is closed.
  too_long: Please keep it under {size} bytes.
  too_many: Too many reports are waiting. Please try again once the builders have caught up.
