market: {name: the market board, size: 3, share: 2}
chatter: {name: the wall, size: 2, rolls_over: true}
news: {name: the news, anywhere: true, write: moderator}
staff: {name: the staff board, read: builder}
