# Logging in, the menu and passwords.

login:
  greeting: |-
    {bold}{cyan}{world}{/}{/}
    Type your name, or new if this is your first visit. Type help for other ways in.
  help: |-
    NAME                    log in; you will be asked for your password
    new                     make an account
    connect NAME PASSWORD   go straight to the character that you played last
    create NAME PASSWORD    make an account and a character, and go straight in
    screenreader            leave out art, wrapping and repeated prompts
    quit                    hang up
  ask_name: "Name (or new): "
  ask_password: "Password: "
  ask_new_name: "Choose a name: "
  one_line: "Give a name and a password: connect NAME PASSWORD, or create NAME PASSWORD"
  unknown: Nobody has that name here. Type new to make an account.
  unknown_on_form: Nobody has that name here. If you are new, you can create it now.
  wrong_password: Wrong password.
  already: You are already logged in, so that line went nowhere. To change accounts, quit first.
  too_many_wrong: Too many wrong passwords.
  too_often: There have been too many logins from your address. Try again in a minute.
  too_many_accounts: Too many accounts have been made from your address. Try again later.
  banned: You are banned from this world{term}. {reason}
  taken_over: This character has been taken over by another connection.
  crowded: There are too many connections from your address.
  timeout: You took too long to log in.
name:
  length: A name has 2 to 24 letters.
  letters_only: A name has letters only, with no digits, spaces or invisible characters.
  mixed: A name may not mix Latin, Greek and Cyrillic letters.
  reserved: That word means something else here, so it cannot be a name.
  staff: That name could be taken for one of the staff, or for the server itself.
  npc: Someone who lives in this world is called that, and you would be taken for them.
  mimics: That name looks too much like another player's.
  taken: That name is taken.
password:
  length: A password has at least 6 characters, and at most 256 bytes.
  ask_old: "Current password: "
  ask_new: "Choose a password: "
  ask_again: "Type the password again: "
  differs: The two passwords differ.
  retry: Try again, or type "back" to go back.
  not_said: That may hold a password, so it was not said. If it does not, start it with "/say".
  not_on_the_line: A password is typed only when it is asked for, so the rest of that line went nowhere.
  changed_elsewhere: This account's password has been changed. Log in again with the new one.
  changed: Your password has been changed.
  unchanged: Your password has not been changed.
invitation:
  closed: This world is not taking new accounts.
  needed: "New accounts are by invitation. If you have a code, first type: invitation CODE"
  good: That invitation is good. Type new to make your account.
  bad: That is not an invitation, or it has been used or has run out.
  made: "Good for one account, for a week. At the first prompt they type: invitation {code}"
claim:
  wrong: That is not the code.
  done: You are now an admin of this world.
creation:
  choice: "{send}{number}{/}) {Name}: {about}"
  ask: "Your answer: "
  needed: This needs an answer.
  refused: That answer will not do.
  too_long: An answer is at most 200 bytes long.
  failed: "{red}Something went wrong, so no character was made. The builders have been told.{/}"
menu:
  choices: |-
    {bold}{account}{/}
    {send}1{/}) Enter the game
    {send}2{/}) Create a character
    {send}3{/}) Delete a character
    {send}4{/}) Help
    {send}5{/}) Quit
  help: |-
    An account holds up to 16 characters. Create one, and then enter the game.
    Next time you can skip this menu by typing connect NAME PASSWORD at the first prompt.
  entry: "{send}{number}{/}) {Name}"
  ask: "Your choice: "
  ask_name: "The character's name (empty for your own): "
  ask_template: "Who will you be? "
  ask_character: "Which character? "
  ask_delete: "Type the name to confirm: "
  warn_delete: "{Name} will be gone for good, with everything carried."
  no_such: That is not one of the choices.
  none: You have no character yet. Choose 2 to create one.
  first: You have no character yet, so first make one.
  full: This account has as many characters as it may.
  too_often: This account has made several characters lately. It may make another in {hours} h.
  too_many_here: Too many characters have been made from your address. Try again in a minute.
  created: "{Name} is ready. Choose 1 to enter the game."
  in_play: That character is in the world, and cannot be deleted now.
  deleted: The character has been deleted.
  not_deleted: Nothing was deleted.
