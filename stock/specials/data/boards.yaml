mortal: {name: the bulletin board}
social: {name: the social board}
immortal: {name: the immortals' board, read: builder, write: builder}
freeze: {name: the board of the frozen, read: moderator, write: moderator}
builder: {name: the builders' board}
staff: {name: the staff board}
advertising: {name: the advertising board}
