# Played in Midgaard and its newbie zone, by a warrior and a mage.
Walt connects
Mia connects
Mia: score
Mia sees: Class: magic user
Walt: deposit 40
Walt: balance
Walt sees: 40 gold coins
Walt: give 60 coins to Mia
Walt: west
Walt: get teleporter
Walt: teleport newbie
wait 3s
Walt: recall
Walt sees: The Temple Of Midgaard
Walt: east
wait 10s
Walt: equipment
Walt sees: Wielded
Mia: east
wait 10s
Mia: west
Mia: south
Mia: east
Mia: north
Mia: rest
Mia: mail Walt A race
Mia: First to level 3 buys the ale.
Mia: .
Mia sees: your letter to Walt is sent.
Mia: stand

Walt is an admin
Walt: addlogic Mia adventure
Walt: addlogic me adventure
Walt is a player
wait 4h
Walt sees: You reach level 3!
Mia sees: You reach level 3!
Walt sees: You practise kick
Walt sees: You flee
Walt sees: Your kick
Mia sees: You practise magic missile
Mia sees: Your magic missile hits
