Ann: untie
Ann: east
Ann: get wand
Ann: use wand at knight
Ann sees: Your magic missile, number 32, cannot touch me.
Ann does not see: The blow
