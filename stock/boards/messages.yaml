help:
  boards: >-
    List the boards that you can use, or choose one and see its posts. Then "read 3" shows a post,
    "read next" shows the oldest unread one, and "remove 3" takes down one of your own.
  write: Put a post on a board.
  respond: Write a post that answers another.
  catchup: Mark all of a board's posts as read.
  pin: Keep a post at the top of its board, or stop doing so.
  unpost: Remove all that one player's account has put on a board.

boards:
  none: There is no board here.
  unreadable: You can make nothing of what is written there.
  choose: "To choose a board, type: boards NAME"
  line: "  {key}: {name}, {count} unread"
  heading: "On {name} (* is unread). To read a post, type: read NUMBER"
  empty: "There is nothing on {name}. To post, type: write SUBJECT"
  waiting: "Unread posts on {name}: {count}. To list them, type: {send}boards {key}{/}"
  nothing_new: You have read everything on {name}.
  caught_up: Everything on {name} is marked as read.
  which: There is no post with that number on {name}.
  title: A post for {name}
  no_subject: Give your post a subject.
  read_only: You may not write on {name}.
  full: There is no room on {name}.
  share: You have too many posts there. Remove one first.
  posted: "Your post is #{number} on {name}."
  not_yours: Only its writer or a moderator can remove that post.
  removed: "Post #{number} is removed."
  purged: "Posts removed: {count}."
  pinned: "Post #{number} is pinned."
  unpinned: "Post #{number} is no longer pinned."
board_window:
  empty: There are no posts.
  subject: Subject
  write: Write a post
  respond: Respond
  remove: Remove
  pin: Pin
  unpin: Unpin
