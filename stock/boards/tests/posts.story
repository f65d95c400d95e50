Ann: look board
Ann sees: There is nothing on the market board.
Ann: look slate
Ann sees: You can make nothing of what is written there.
Ann: write Sword for {red}sale
Ann: Sharp.
Ann: You receive 100 coins.
Ann: .
Ann sees: Your post is #1 on the market board.
restart
Bob connects
Bob sees: Unread posts on the market board: 1.
Bob: read board
Bob sees: * #1
Bob: read next
Bob sees: Sword for {red}sale | Sharp. | You receive 100 coins.
Bob: read next
Bob sees: You have read everything
Bob: look 1
Bob sees: Sword for {red}sale | Sharp.
Bob: look 7
Bob sees: You don't see that here.
Bob: remove 1
Bob sees: Only its writer or a moderator
Bob: remove hat
Bob does not see: post
Bob: respond 1
Bob: How much?
Bob: .
Bob: write Again
Bob: Well?
Bob: .
Bob: write Once more
Bob sees: There is no room on the market board.
Ann: remove 1
Ann sees: Post #1 is removed.
Bob: write Once more
Bob sees: You have too many posts there.
Ann: read 2
Ann sees: Re: Sword for {red}sale | How much?
Ann: boards
Ann sees: market: the market board, 1 unread
Ann does not see: staff
Ann: catchup
Ann: look board
Ann does not see: * #
Ann: ignore Bob
Ann: read 3
Ann sees: There is no post with that number
Ann: boards news
Ann: write Hello
Ann sees: You may not write on the news.
