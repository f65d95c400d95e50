name: Mail
start: town/square
players: [tester]
attributes: {mailbox_size: 3, mailbox_share: 2, letters_per_hour: 4}
