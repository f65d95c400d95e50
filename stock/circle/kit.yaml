optional: true
needs: [abilities, calendar, dg, pets]
