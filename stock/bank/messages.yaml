help:
  bank: At a bank, see your balance and your last dealings.
  balance: At a bank, see what you have there.
  deposit: Put money in the bank, where you cannot lose it.
  withdraw: Take money out of the bank.
  transfer: Pay from your balance into another player's, even if they are offline.

bank:
  none: There is no bank here.
  balance: You have {money} in the bank.
  how_to_pay: "Say how much, and to whom, as in: transfer 20 to Bob"
  how_much: Say how much, as a number or "all".
  too_few: You don't have that much with you.
  overdrawn: You don't have that much in the bank.
  no_fee: Your balance doesn't cover the fee of {fee} as well.
  full: The bank won't hold that much for one customer.
  charged: The bank charges {fee}.
  no_transfers: The bank does not make transfers.
  self: That money is yours already.
  paid: You transfer {money} to {name}.
  received: "{Name} has paid {money} into the bank for you."
  deposit:
    you: You deposit {money}.
    others: "{Who} does some banking."
  withdraw:
    you: You withdraw {money}.
    others: "{Who} does some banking."
  entry: "{day}  {change}  {purpose}"
  for_deposit: deposit
  for_withdrawal: withdrawal
  for_fee: fee
  for_payee: to {name}
  for_payer: from {name}
bank_window:
  title: The bank
  amount: Amount (empty for all)
  deposit: Deposit
  withdraw: Withdraw
  payee: Pay to
  transfer: Transfer
